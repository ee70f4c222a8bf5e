package dev.looplanes.ui.console;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.races.VerdictView;
import java.util.Map;
import javafx.collections.ObservableListBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The console. Only the rows in view exist as nodes. */
public final class ConsoleView extends VBox {
  // These three are multiples of the title's font size.
  private static final double CHARACTER_WIDTH = 0.7;
  private static final double TAG_AND_MARGINS = 11;
  private static final double ROW_HEIGHT = 1.68;

  private final ListView<ConsoleRows.Row> list = new ListView<>();

  public ConsoleView(ConsoleViewModel model, RacesViewModel races, Words words) {
    Label title = Styles.label(words.get("console.title"), "card-title");

    HBox header =
        Styles.styled(
            new HBox(title, Styles.spacer(), new VerdictView(races, words)), "card-header");
    Styles.styled(this, "card", "console").getChildren().addAll(header, list);
    setVgrow(list, Priority.ALWAYS);
    list.setId("console");
    list.setAccessibleText(title.getText());
    list.setFocusTraversable(false);
    list.setPlaceholder(Styles.label(words.get("console.empty"), "placeholder"));
    list.setCellFactory(view -> new ConsoleCell(model, races, words));
    MenuItem copy = new MenuItem(words.get("console.copy"));
    copy.setOnAction(
        event ->
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, model.text())));
    list.setContextMenu(new ContextMenu(copy));

    Runnable wrap =
        () -> {
          double width = getWidth() / title.getFont().getSize();
          model.wrapAt((int) ((width - TAG_AND_MARGINS) / CHARACTER_WIDTH));
        };
    widthProperty().subscribe(width -> wrap.run());
    title
        .fontProperty()
        .subscribe(
            font -> {
              // In whole pixels, which a stylesheet cannot ask for, or hairlines show between the
              // rows.
              list.setFixedCellSize(Math.rint(font.getSize() * ROW_HEIGHT));
              wrap.run();
            });
    model.page().subscribe(this::show);
    races.found().subscribe(found -> list.refresh());
  }

  private void show(ConsoleViewModel.Page page) {
    if (list.getItems() instanceof Rows shown
        && shown.page.rows().equals(page.rows())
        && shown.size() == page.size()) {
      return;
    }
    list.setItems(new Rows(page));
    // Not scrollTo, which works from estimated heights and stops short of the last row.
    list.layout();
    if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.setPosition(1);
    }
  }

  /** Equal only to itself, or the list view would compare every row at each change. */
  private static final class Rows extends ObservableListBase<ConsoleRows.Row> {
    private final ConsoleViewModel.Page page;

    Rows(ConsoleViewModel.Page page) {
      this.page = page;
    }

    @Override
    public ConsoleRows.Row get(int index) {
      return page.rows().row(index);
    }

    @Override
    public int size() {
      return page.size();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other;
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(this);
    }
  }
}
