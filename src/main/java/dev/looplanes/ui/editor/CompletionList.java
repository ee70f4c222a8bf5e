package dev.looplanes.ui.editor;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/**
 * The completions, by the caret. None is chosen until an arrow key chooses it, so an Enter that was
 * meant for the code gets there. It is no pop-up window, which would take the window's keys.
 */
final class CompletionList extends VBox {
  private static final int NONE = -1;

  private final GraphemeArea area;
  private final Words words;
  private List<Completion> offered = List.of();
  private int chosen = NONE;

  CompletionList(GraphemeArea area, Words words) {
    this.area = area;
    this.words = words;
    Styles.styled(this, "completions").setManaged(false);
    setAccessibleRole(AccessibleRole.LIST_VIEW);
    accessibleTextProperty().bind(words.live("editor.completions"));
    setVisible(false);
    area.caretPositionProperty().addListener((caret, before, now) -> close());
    area.focusedProperty().subscribe(focused -> close());
    area.addEventFilter(ScrollEvent.SCROLL, event -> close());
  }

  void offer(List<Completion> completions) {
    offered = completions;
    chosen = NONE;
    setVisible(!completions.isEmpty());
    getChildren().setAll(completions.stream().map(this::row).toList());
    if (isVisible()) {
      place();
    }
  }

  private void close() {
    if (isVisible()) {
      offer(List.of());
    }
  }

  private HBox row(Completion completion) {
    String lane = words.narrator().laneTag(completion.lane());
    HBox row =
        new HBox(
            Styles.label(completion.name(), "completion-name"),
            Styles.spacer(),
            Styles.label(lane, "completion-lane"),
            Styles.label("Tab", "completion-key"));
    row.setAccessibleRole(AccessibleRole.LIST_ITEM);
    row.setAccessibleText(completion.name() + ", " + lane);
    row.getChildren().get(3).setVisible(completion.equals(offered.get(0)));
    row.setOnMousePressed(event -> accept(completion));
    return Styles.inLane(Styles.styled(row, "completion"), completion.lane());
  }

  /** Under the word, or over it where there is more room. */
  private void place() {
    getParent().applyCss();
    getParent().layout();
    Bounds word =
        area.getCharacterBoundsOnScreen(offered.get(0).start(), area.getCaretPosition())
            .map(getParent()::screenToLocal)
            .orElse(null);
    if (word == null) {
      close();
      return;
    }
    autosize();
    Bounds room = getParent().getLayoutBounds();
    double below = room.getHeight() - word.getMaxY();
    relocate(
        Math.max(0, Math.min(word.getMinX() - snappedLeftInset(), room.getWidth() - getWidth())),
        below >= getHeight() || below >= word.getMinY()
            ? word.getMaxY()
            : word.getMinY() - getHeight());
  }

  /** Acts on the key if it is one of the list's, and says whether it was. */
  boolean takes(KeyEvent event) {
    if (!isVisible() || event.isShiftDown() || event.isShortcutDown() || event.isAltDown()) {
      return false;
    }
    KeyCode key = event.getCode();
    if (key == KeyCode.ESCAPE) {
      close();
    } else if (key == KeyCode.TAB || (key == KeyCode.ENTER && chosen != NONE)) {
      accept(offered.get(Math.max(0, chosen)));
    } else if (key == KeyCode.DOWN || (key == KeyCode.UP && chosen != NONE)) {
      choose(Math.floorMod(chosen + (key == KeyCode.DOWN ? 1 : -1), offered.size()));
    } else {
      return false;
    }
    return true;
  }

  private void choose(int index) {
    chosen = index;
    for (int i = 0; i < offered.size(); i++) {
      HBox row = (HBox) getChildren().get(i);
      Styles.setState(row, "chosen", i == index);
      row.getChildren().get(3).setVisible(i == index);
    }
  }

  private void accept(Completion completion) {
    close();
    int caret = completion.start() + completion.name().length();
    area.apply(TextEdit.of(completion.start(), area.getCaretPosition(), completion.name(), caret));
  }
}
