package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Hint;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.OpenFile;
import dev.looplanes.ui.files.TextDifference;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import javafx.util.Subscription;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.model.PlainTextChange;
import org.fxmisc.richtext.model.TwoDimensional.Bias;
import org.jspecify.annotations.Nullable;

/** The editor of one file, with its own caret, scroll position and undo. */
final class FileEditor extends StackPane implements AutoCloseable {
  private static final int LINES_OF_CONTEXT = 3;

  /** A jump builds a screen of lines anew, so a longer text follows only once seeking rests. */
  private static final int LINES_FOLLOWED_AT_ONCE = 60;

  private static final Duration REST = Duration.millis(150);

  private static final int MOST_LINES_TYPED_AT_ONCE = 3;

  private final GraphemeArea area = new GraphemeArea();
  private final Colouring colouring = new Colouring(area);
  private final ObjectProperty<Integer> digits = new SimpleObjectProperty<>(2);
  private final EditorViewModel model;
  private final Words words;
  private final StringProperty text;
  private final Subscription subscriptions;
  private final Breakpoints breakpoints;
  private final PauseTransition resting = new PauseTransition(REST);
  private String shown = "";
  private @Nullable Span followed;
  private @Nullable CompletionList completions;

  /** Whether the user has scrolled since the last edit, and so may want the caret out of view. */
  private boolean hasScrolled;

  FileEditor(
      EditorViewModel model,
      OpenFile file,
      IntConsumer toggleBreakpoint,
      IntConsumer runToLine,
      Words words) {
    this.model = model;
    this.words = words;
    breakpoints = model.breakpointsOf(file);
    text = file.textProperty();
    ObservableValue<Marks> marks = model.marksOf(file);
    area.setEditable(!file.isGenerated());
    getChildren().add(new VirtualizedScrollPane<>(area));
    area.setId("code");
    area.setWrapText(true);
    area.accessibleTextProperty().bind(words.live("editor.name"));
    area.accessibleHelpProperty().bind(words.live("editor.help"));
    area.setPlaceholder(
        words.label(
            file.equals(model.document().entry()) ? "editor.empty" : "editor.emptyFile",
            "placeholder"));
    Tooltip gutterHint = new Tooltip();
    gutterHint.textProperty().bind(words.live("debug.gutter"));
    area.setParagraphGraphicFactory(
        index -> {
          Gutter gutter =
              new Gutter(
                  index + 1,
                  area,
                  digits,
                  marks,
                  breakpoints.lines(),
                  model.changedLinesOf(file),
                  words);
          Tooltip.install(gutter, gutterHint);
          // Consumed, or the editor would take the keys that the user is stepping with.
          gutter.setOnMousePressed(
              event -> {
                event.consume();
                (event.getButton() == MouseButton.PRIMARY ? toggleBreakpoint : runToLine)
                    .accept(index + 1);
              });

          return gutter;
        });
    Typing.assist(area);
    // Later, when the character is in the text.
    area.addEventFilter(
        KeyEvent.KEY_TYPED,
        event -> {
          if (event.getCharacter().matches("[A-Za-z.\b]") && !event.isShortcutDown()) {
            Platform.runLater(this::complete);
          }
        });
    area.currentParagraphProperty()
        .addListener(
            (paragraph, before, now) -> Platform.runLater(() -> model.caretMovedTo(caretLine())));
    resting.setOnFinished(event -> follow());
    addEventFilter(ScrollEvent.SCROLL, event -> hasScrolled = true);
    addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hasScrolled = true);

    area.multiPlainChanges().subscribe(this::edited);
    subscriptions = text.subscribe(this::take).and(marks.subscribe(this::mark));
    area.heightProperty().subscribe(() -> Platform.runLater(() -> mark(marks.getValue())));
    area.heightProperty().subscribe(this::keepCaretInView);

    startAfresh();
  }

  GraphemeArea area() {
    return area;
  }

  /** Acts on the key if the list of completions wants it, and says whether it did. */
  boolean completes(KeyEvent event) {
    return completions != null && completions.takes(event);
  }

  private void complete() {
    List<Completion> found =
        area.isFocused() && area.isEditable() && area.getSelection().getLength() == 0
            ? Completion.at(
                shown, area.getCaretPosition(), model.document().runtimeProperty().get())
            : List.of();
    if (completions == null && !found.isEmpty()) {
      completions = new CompletionList(area, words);
      getChildren().add(completions);
    }
    if (completions != null) {
      completions.offer(found);
    }
  }

  int caretLine() {
    return area.getCurrentParagraph() + 1;
  }

  /** Puts the caret at the start of the code. */
  void reveal(Span span) {
    area.moveTo(Math.min(span.start(), area.getLength()));
    area.requestFollowCaret();
    area.requestFocus();
  }

  private void edited(List<PlainTextChange> changes) {
    hasScrolled = false;
    String before = shown;
    shown = area.getText();
    breakpoints.follow(
        before,
        changes.stream()
            .map(
                change ->
                    new Breakpoints.Edit(
                        change.getPosition(), change.getRemoved(), change.getInserted().length()))
            .toList(),
        shown);
    digits.set(Math.max(2, String.valueOf(area.getParagraphs().size()).length()));
    colouring.textChanged(shown);
    if (!shown.equals(text.get())) {
      text.set(shown);
      tellOfTyping(changes);
    }
  }

  /** A paste of many lines is no line that is half typed. */
  private void tellOfTyping(List<PlainTextChange> changes) {
    PlainTextChange last = changes.get(changes.size() - 1);
    if (area.isFocused() && last.getInserted().lines().count() <= MOST_LINES_TYPED_AT_ONCE) {
      model.typedOn(area.offsetToPosition(last.getInsertionEnd(), Bias.Forward).getMajor() + 1);
    } else {
      model.stopTyping();
    }
  }

  /** Takes text from elsewhere as one step of undo, touching only what differs. */
  private void take(String wanted) {
    if (wanted.equals(shown)) {
      return;
    }
    Hint.Edit difference = TextDifference.between(shown, wanted);
    area.getUndoManager().preventMerge();
    area.replaceText(difference.start(), difference.end(), difference.text());
    area.getUndoManager().preventMerge();
  }

  /** The bar that comes up under the code must not hide the line that is being typed. */
  private void keepCaretInView(Number heightBefore, Number height) {
    if (area.isFocused() && height.doubleValue() < heightBefore.doubleValue() && !hasScrolled) {
      Platform.runLater(area::requestFollowCaret);
    }
  }

  void startAfresh() {
    area.getUndoManager().forgetHistory();
    area.moveTo(0);
    area.scrollToPixel(0, 0);
  }

  private void mark(Marks marks) {
    followed = model.mayFollow() ? marks.running() : null;
    colouring.marksChanged(marks);
    if (area.getParagraphs().size() > LINES_FOLLOWED_AT_ONCE) {
      resting.playFromStart();
    } else {
      follow();
    }
  }

  private void follow() {
    if (followed != null && !isInView(followed.line() - 1)) {
      int top = Math.max(0, followed.line() - 1 - LINES_OF_CONTEXT);
      colouring.paintAhead(top);
      area.showParagraphAtTop(top);
    }
  }

  /** The first and last lines in view may be cut off, so they count only at the text's ends. */
  private boolean isInView(int paragraph) {
    if (area.getHeight() == 0 || area.getVisibleParagraphs().isEmpty()) {
      return false;
    }
    int first = area.firstVisibleParToAllParIndex();
    int last = area.lastVisibleParToAllParIndex();
    return (paragraph > first || first == 0)
        && (paragraph < last || last == area.getParagraphs().size() - 1);
  }

  @Override
  public void close() {
    subscriptions.unsubscribe();
    resting.stop();
    colouring.close();
    area.dispose();
  }
}
