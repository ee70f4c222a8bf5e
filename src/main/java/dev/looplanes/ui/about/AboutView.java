package dev.looplanes.ui.about;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.jspecify.annotations.Nullable;

/** The version, and each third-party component beside its licence. */
final class AboutView extends VBox {
  private final ListView<Component> components = new ListView<>();

  /** Lays out only the lines in view: the runtime's notices run to thousands. */
  private final StyleClassedTextArea licence = new StyleClassedTextArea();

  AboutView(Words words, Runnable close) {
    components.getItems().setAll(Component.all());
    components.setCellFactory(list -> new ComponentCell());
    components.setAccessibleText(words.get("about.components"));
    components.getSelectionModel().selectFirst();
    components.getSelectionModel().selectedItemProperty().subscribe(this::show);
    licence.setId("licence");
    licence.setEditable(false);
    licence.setWrapText(true);
    licence.setAccessibleText(words.get("about.licence"));
    Node page = Styles.styled(new VirtualizedScrollPane<>(licence), "licence-page");
    HBox.setHgrow(page, Priority.ALWAYS);
    HBox licences = Styles.styled(new HBox(components, page), "licences");
    VBox.setVgrow(licences, Priority.ALWAYS);
    Styles.styled(this, "about")
        .getChildren()
        .addAll(
            header(words, close),
            Styles.label(words.get("about.components"), "card-title"),
            licences);
    // The list and the text would each keep Esc to themselves.
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            close.run();
          }
        });
  }

  void focusTheList() {
    components.requestFocus();
  }

  private static HBox header(Words words, Runnable close) {
    Label name = Styles.label(Product.NAME, "product-name");
    String versions = words.get("about.version", Product.VERSION, Runtime.version().feature());
    VBox lines =
        new VBox(name, new Label(words.get("about.purpose")), Styles.label(versions, "card-note"));
    ImageView icon = new ImageView(Product.icon(Product.LARGEST_ICON));
    icon.setPreserveRatio(true);
    icon.fitHeightProperty().bind(name.fontProperty().map(font -> font.getSize() * 2.8));
    Button done = Styles.rigid(new Button(words.get("about.close")));
    done.setOnAction(event -> close.run());
    return Styles.styled(new HBox(icon, lines, Styles.spacer(), done), "about-header");
  }

  private void show(@Nullable Component chosen) {
    licence.replaceText(chosen == null ? "" : chosen.text());
    licence.getUndoManager().forgetHistory();
    licence.moveTo(0);
    licence.showParagraphAtTop(0);
  }

  private static final class ComponentCell extends ListCell<Component> {
    @Override
    protected void updateItem(@Nullable Component item, boolean empty) {
      super.updateItem(item, empty);
      setAccessibleText(item == null ? null : item.name() + ", " + item.licence());
      setGraphic(
          item == null
              ? null
              : new VBox(
                  Styles.label(item.name(), "component-name"),
                  Styles.label(item.licence(), "card-note")));
    }
  }
}
