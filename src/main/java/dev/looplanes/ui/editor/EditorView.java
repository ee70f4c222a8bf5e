package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.PlainTextChange;
import org.jspecify.annotations.Nullable;

/** The code editor. */
public final class EditorView extends StackPane implements AutoCloseable {
  private static final int LINES_OF_CONTEXT = 3;

  /** A jump builds a screen of lines anew, so a longer text follows only once seeking rests. */
  private static final int LINES_FOLLOWED_AT_ONCE = 60;

  private static final Duration REST = Duration.millis(150);

  private final CodeArea area = new GraphemeArea();
  private final Colouring colouring = new Colouring(area);
  private final ObjectProperty<Integer> digits = new SimpleObjectProperty<>(2);
  private final StringProperty text;
  private final Breakpoints breakpoints;
  private final PauseTransition resting = new PauseTransition(REST);
  private String shown = "";
  private @Nullable Span running;

  /** Whether the user has scrolled since the last edit, and so may want the caret out of view. */
  private boolean hasScrolled;

  public EditorView(
      EditorViewModel model, IntConsumer toggleBreakpoint, IntConsumer runToLine, Words words) {
    breakpoints = model.breakpoints();
    text = model.document().textProperty();
    Styles.styled(this, "editor").getChildren().add(new VirtualizedScrollPane<>(area));
    area.setId("code");
    area.setWrapText(true);
    area.accessibleTextProperty().bind(words.live("editor.name"));
    area.accessibleHelpProperty().bind(words.live("editor.help"));
    area.setPlaceholder(words.label("editor.empty", "placeholder"));
    Tooltip gutterHint = new Tooltip();
    gutterHint.textProperty().bind(words.live("debug.gutter"));
    area.setParagraphGraphicFactory(
        index -> {
          Gutter gutter =
              new Gutter(index + 1, area, digits, model.marks(), breakpoints.lines(), words);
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
    resting.setOnFinished(event -> follow());
    addEventFilter(ScrollEvent.SCROLL, event -> hasScrolled = true);
    addEventFilter(MouseEvent.MOUSE_PRESSED, event -> hasScrolled = true);

    area.multiPlainChanges().subscribe(this::edited);
    text.subscribe(this::take);
    model.marks().subscribe(this::mark);
    area.heightProperty().subscribe(() -> Platform.runLater(() -> mark(model.marks().get())));
    area.heightProperty().subscribe(this::keepCaretInView);
    model.document().onLoad(this::startAfresh);
    startAfresh();
  }

  public void focus() {
    area.requestFocus();
  }

  public int caretLine() {
    return area.getCurrentParagraph() + 1;
  }

  /** Puts the caret at the start of the code. */
  public void reveal(Span span) {
    area.moveTo(Math.min(span.start(), area.getLength()));
    area.requestFollowCaret();
    focus();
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
    text.set(shown);
  }

  /** Takes text from elsewhere as one step of undo, touching only what differs. */
  private void take(String wanted) {
    if (wanted.equals(shown)) {
      return;
    }
    int most = Math.min(wanted.length(), shown.length());
    int head = 0;
    while (head < most && wanted.charAt(head) == shown.charAt(head)) {
      head++;
    }
    int tail = 0;
    while (head + tail < most
        && wanted.charAt(wanted.length() - 1 - tail) == shown.charAt(shown.length() - 1 - tail)) {
      tail++;
    }
    area.getUndoManager().preventMerge();
    area.replaceText(head, shown.length() - tail, wanted.substring(head, wanted.length() - tail));
    area.getUndoManager().preventMerge();
  }

  /** The bar that comes up under the code must not hide the line that is being typed. */
  private void keepCaretInView(Number heightBefore, Number height) {
    if (area.isFocused() && height.doubleValue() < heightBefore.doubleValue() && !hasScrolled) {
      Platform.runLater(area::requestFollowCaret);
    }
  }

  private void startAfresh() {
    area.getUndoManager().forgetHistory();
    area.moveTo(0);
    area.scrollToPixel(0, 0);
  }

  private void mark(Marks marks) {
    running = marks.running();
    colouring.marksChanged(marks);
    if (area.getParagraphs().size() > LINES_FOLLOWED_AT_ONCE) {
      resting.playFromStart();
    } else {
      follow();
    }
  }

  private void follow() {
    // The run that follows an edit must not scroll the text away from under the caret.
    if (running != null && !area.isFocused() && !isInView(running.line() - 1)) {
      int top = Math.max(0, running.line() - 1 - LINES_OF_CONTEXT);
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
    resting.stop();
    colouring.close();
    area.dispose();
  }
}
