package dev.looplanes.ui.debug;

import dev.looplanes.ui.common.KeyUser;
import dev.looplanes.ui.common.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** A list whose rows are picked by a click or Enter. Left and Right go on stepping the run. */
final class PanelList<T> extends ListView<T> implements KeyUser {
  private final Predicate<T> canPick;
  private final Consumer<T> pick;

  /**
   * @param draw gives the parts of a row
   * @param describe gives what a screen reader says of it
   */
  PanelList(
      Function<T, List<Node>> draw,
      Function<T, String> describe,
      Predicate<T> canPick,
      Consumer<T> pick) {
    this.canPick = canPick;
    this.pick = pick;
    Styles.styled(this, "panel-list").setMinSize(0, 0);
    setCellFactory(list -> new PanelCell(draw, describe));
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            event.consume();
            pickSelected();
          }
        });
  }

  @Override
  public boolean uses(KeyCode key) {
    T selected = getSelectionModel().getSelectedItem();
    return key == KeyCode.UP
        || key == KeyCode.DOWN
        || (key == KeyCode.ENTER && selected != null && canPick.test(selected));
  }

  private void pickSelected() {
    T selected = getSelectionModel().getSelectedItem();
    if (selected != null && canPick.test(selected)) {
      pick.accept(selected);
    }
  }

  /** Keeps the selection at its place, as far as there still is one. */
  void show(List<T> rows) {
    int selected = getSelectionModel().getSelectedIndex();
    getItems().setAll(rows);
    getSelectionModel().clearAndSelect(Math.max(0, Math.min(selected, rows.size() - 1)));
  }

  /** Selects a row, and scrolls only if it is out of view. */
  void reveal(int index) {
    getSelectionModel().clearAndSelect(index);
    if (index >= 0 && lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      IndexedCell<?> first = flow.getFirstVisibleCell();
      IndexedCell<?> last = flow.getLastVisibleCell();
      if (first == null || last == null || index <= first.getIndex() || index >= last.getIndex()) {
        flow.scrollTo(index);
      }
    }
  }

  private final class PanelCell extends ListCell<T> {
    private final Function<T, List<Node>> draw;
    private final Function<T, String> describe;
    private final HBox row = Styles.styled(new HBox(), "panel-row");

    PanelCell(Function<T, List<Node>> draw, Function<T, String> describe) {
      this.draw = draw;
      this.describe = describe;
      // So that a long row is cut short, and does not make the list scroll sideways.
      setPrefWidth(0);
      setOnMouseClicked(
          event -> {
            if (!isEmpty() && event.getButton() == MouseButton.PRIMARY && canPick.test(getItem())) {
              pick.accept(getItem());
            }
          });
    }

    @Override
    protected void updateItem(@Nullable T item, boolean empty) {
      super.updateItem(item, empty);
      row.getChildren().setAll(item == null || empty ? List.of() : draw.apply(item));
      setAccessibleText(item == null || empty ? null : describe.apply(item));
      setGraphic(empty ? null : row);
    }
  }
}
