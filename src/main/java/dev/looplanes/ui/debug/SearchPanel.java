package dev.looplanes.ui.debug;

import dev.looplanes.scene.draw.NumberBadge;
import dev.looplanes.trace.Listing;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A field over what it finds. The caret stays in the field while the arrows pick a hit. */
final class SearchPanel extends VBox {
  private final SearchViewModel model;
  private final Words words;
  private final TextField field = new TextField();
  private final Label count = Styles.rigid(Styles.label("", "row-note"));
  private final PanelList<SearchHit> list;

  SearchPanel(SearchViewModel model, Words words) {
    this.model = model;
    this.words = words;
    list =
        new PanelList<>(
            this::partsOf, hit -> hit.text() + " " + noteOn(hit), hit -> true, this::pick);
    list.setId("hits");
    list.accessibleTextProperty().bind(words.live("debug.hits"));
    setVgrow(list, Priority.ALWAYS);

    field.setId("run-search");
    field.textProperty().bindBidirectional(model.queryProperty());
    field.promptTextProperty().bind(words.live("debug.search.prompt"));
    field.accessibleTextProperty().bind(field.promptTextProperty());
    field.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    field.textProperty().subscribe(query -> list.reveal(0));
    HBox.setHgrow(field, Priority.ALWAYS);
    count.setId("hit-count");

    Styles.styled(this, "search-panel")
        .getChildren()
        .addAll(Styles.styled(new HBox(field, count), "search-bar"), list);
    model.hits().subscribe(hits -> list.show(hits.first()));
    count.textProperty().bind(words.live(model.hits(), this::countOf));
    count.visibleProperty().bind(field.textProperty().isNotEmpty());
  }

  @Override
  public void requestFocus() {
    field.requestFocus();
    field.selectAll();
  }

  private String countOf(Listing<SearchHit> hits) {
    return hits.total() > hits.first().size()
        ? words.get("debug.search.first", hits.first().size(), hits.total())
        : words.get("debug.search.count", hits.total());
  }

  private void pick(SearchHit hit) {
    model.goTo(list.getItems().indexOf(hit));
  }

  private void pressed(KeyEvent event) {
    int selected = Math.max(0, list.getSelectionModel().getSelectedIndex());
    switch (event.getCode()) {
      case UP -> list.reveal(Math.max(0, selected - 1));
      case DOWN -> list.reveal(Math.min(selected + 1, list.getItems().size() - 1));
      case ENTER -> model.goTo(selected);
      default -> {
        return;
      }
    }
    event.consume();
  }

  private List<Node> partsOf(SearchHit hit) {
    Label number = Styles.rigid(Styles.inLane(Styles.label("", "printed-by"), hit.lane()));
    number.setText(
        new NumberBadge(hit.number(), number.getFont().getSize()).text(words.narrator()));
    number.setVisible(hit.number() > 0);
    return List.of(
        number,
        Styles.label(hit.text(), "row-code"),
        Styles.spacer(),
        Styles.rigid(Styles.label(noteOn(hit), "row-note")));
  }

  private String noteOn(SearchHit hit) {
    return words.get(
        hit.isOutput() ? "debug.search.printed" : "debug.search.callback", hit.step() + 1);
  }
}
