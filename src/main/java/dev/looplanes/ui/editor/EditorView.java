package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.OpenFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The code editor: the file that is showing, under the bar that finds and replaces. */
public final class EditorView extends VBox implements AutoCloseable {
  private static final List<EditorAction> BEYOND_THE_AREAS_OWN =
      List.of(EditorAction.COMMENT, EditorAction.FIND, EditorAction.REPLACE);

  private final EditorViewModel model;
  private final Commands commands;
  private final Words words;
  private final Function<OpenFile, FileEditor> build;
  private final Map<OpenFile, FileEditor> editors = new HashMap<>();
  private final StackPane holder = new StackPane();
  private @Nullable FindBar findBar;
  private @Nullable EditorMenu menu;

  public EditorView(
      EditorViewModel model,
      IntConsumer toggleBreakpoint,
      IntConsumer runToLine,
      Commands commands,
      Words words) {
    this.model = model;
    this.commands = commands;
    this.words = words;
    build = file -> new FileEditor(model, file, toggleBreakpoint, runToLine, words);
    Styles.styled(this, "editor").getChildren().add(holder);
    setVgrow(holder, Priority.ALWAYS);
    holder.setMinHeight(0);
    holder.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::showMenu);
    holder.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hideMenu());
    Document document = model.document();
    document.shownProperty().subscribe(file -> showFile());
    document.files().subscribe(this::closeTheRemoved);
    document.draft().subscribe((before, now) -> recount());
    document.onLoad(this::startAfresh);
    // Later, since the focus leaves for a moment when one file takes another's place.
    focusWithinProperty().subscribe((before, now) -> Platform.runLater(this::focusMoved));
    model.setHasTheCaret(this::hasTheCaret);
  }

  /** Also while another window is in front. */
  public boolean hasTheCaret() {
    return getScene() != null && isWithin(getScene().getFocusOwner(), this::equals);
  }

  private static boolean isWithin(@Nullable Node node, Predicate<Node> ancestor) {
    return node != null && (ancestor.test(node) || isWithin(node.getParent(), ancestor));
  }

  private void focusMoved() {
    if (!hasTheCaret()) {
      model.stopTyping();
    }
  }

  private FileEditor shown() {
    return editors.computeIfAbsent(model.document().shownProperty().get(), build);
  }

  private void showFile() {
    boolean wasInTheCode = holder.isFocusWithin();
    holder.getChildren().setAll(shown());
    if (wasInTheCode) {
      focus();
    }
    recount();
  }

  private void closeTheRemoved() {
    Set<OpenFile> open = Set.copyOf(model.document().files());
    editors.forEach(
        (file, editor) -> {
          if (!open.contains(file)) {
            editor.close();
          }
        });
    editors.keySet().retainAll(open);
  }

  private void startAfresh() {
    shown().startAfresh();
    if (findBar != null) {
      findBar.close();
    }
  }

  private void recount() {
    if (findBar != null) {
      findBar.recount();
    }
  }

  public void focus() {
    shown().area().requestFocus();
  }

  public int caretLine() {
    return shown().caretLine();
  }

  /** Puts the caret at the start of the code, if its file has a tab. */
  public void reveal(Span span) {
    if (model.show(span)) {
      shown().reveal(span);
    }
  }

  /** Acts on the key if it is the editor's own, and says whether it was. */
  public boolean takes(KeyEvent event) {
    if (event.getCode() == KeyCode.TAB && event.isControlDown() && model.hasSeveralFiles()) {
      model.showNeighbour(event.isShiftDown() ? -1 : 1);
      return true;
    }
    if (!hasTheCaret()) {
      return false;
    }
    if (shown().completes(event) || (findBar != null && findBar.takes(event))) {
      return true;
    }
    Optional<EditorAction> action =
        BEYOND_THE_AREAS_OWN.stream().filter(one -> one.matches(event)).findFirst();
    action.filter(this::applies).ifPresent(this::perform);
    return action.isPresent();
  }

  private boolean applies(EditorAction action) {
    GraphemeArea area = shown().area();
    boolean hasSelection = area.getSelection().getLength() > 0;
    return switch (action) {
      case UNDO -> area.isEditable() && area.isUndoAvailable();
      case REDO -> area.isEditable() && area.isRedoAvailable();
      case CUT -> area.isEditable() && hasSelection;
      case COPY -> hasSelection;
      case PASTE, COMMENT, REPLACE -> area.isEditable();
      case SELECT_ALL, FIND -> true;
    };
  }

  private void perform(EditorAction action) {
    GraphemeArea area = shown().area();
    switch (action) {
      case UNDO -> area.undo();
      case REDO -> area.redo();
      case CUT -> area.cut();
      case COPY -> area.copy();
      case PASTE -> area.paste();
      case SELECT_ALL -> area.selectAll();
      case COMMENT ->
          area.apply(
              LineComments.toggle(area.getText(), area.getAnchor(), area.getCaretPosition()));
      case FIND, REPLACE -> findBar().open(action == EditorAction.REPLACE);
    }
  }

  private FindBar findBar() {
    if (findBar == null) {
      findBar = new FindBar(() -> shown().area(), words);
      getChildren().add(0, findBar);
    }
    return findBar;
  }

  /** A click outside the selection moves the caret first, since the menu works on its line. */
  private void showMenu(ContextMenuEvent event) {
    if (event.getTarget() instanceof Node target && isWithin(target, Gutter.class::isInstance)) {
      return;
    }
    GraphemeArea area = shown().area();
    Point2D where = new Point2D(event.getScreenX(), event.getScreenY());
    if (event.isKeyboardTrigger()) {
      where =
          area.getCaretBounds()
              .map(caret -> new Point2D(caret.getMaxX(), caret.getMaxY()))
              .orElse(where);
    } else {
      Point2D local = area.screenToLocal(where);
      int offset = area.hit(local.getX(), local.getY()).getInsertionIndex();
      if (offset < area.getSelection().getStart() || offset > area.getSelection().getEnd()) {
        area.moveTo(offset);
      }
    }
    event.consume();
    focus();
    hideMenu();
    menu = new EditorMenu(this::applies, this::perform, commands, words);
    menu.show(getScene().getWindow(), where.getX(), where.getY());
  }

  private void hideMenu() {
    if (menu != null) {
      menu.hide();
    }
  }

  @Override
  public void close() {
    editors.values().forEach(FileEditor::close);
  }
}
