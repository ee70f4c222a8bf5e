package dev.looplanes.ui.editor;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Variable;
import dev.looplanes.ui.common.Em;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.text.TextFlow;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/**
 * A line's number, which shows a breakpoint and a change since the pinned run, and a dot for each
 * lane in which a callback from that line waits. It also carries the line's running mark, which so
 * scrolls with the line.
 */
final class Gutter extends Region {
  private static final int MOST_DOTS = 2;

  private final int line;
  private final CodeArea area;
  private final HBox dots = Styles.styled(new HBox(), "dots");
  private final HBox row;
  private List<Lane> lanes = List.of();
  private @Nullable Span running;
  private List<Variable> values = List.of();
  private @Nullable RunningMark mark;
  private @Nullable TextFlow text;

  Gutter(
      int line,
      CodeArea area,
      ObservableValue<Integer> digits,
      ObservableValue<Marks> marks,
      ObservableValue<Set<Integer>> breakpoints,
      ObservableValue<Set<Integer>> changedLines,
      Words words) {
    this.line = line;
    this.area = area;
    Label number = Styles.label("", "line-number");
    row = Styles.styled(new HBox(number, dots), "gutter-row");
    // No mark changes its size, so none need lay out the lines again.
    row.setManaged(false);
    Styles.styled(this, "gutter").getChildren().addAll(row, new Em());
    // The mark goes behind the text, and takes none of its clicks.
    setViewOrder(1);
    setPickOnBounds(false);

    // Lines come and go as the editor scrolls, so they listen only while they are on screen.
    ObservableValue<Boolean> shown = sceneProperty().map(scene -> true).orElse(false);
    String numeral = Integer.toString(line);
    digits
        .when(shown)
        .subscribe(
            width -> {
              number.setText(" ".repeat(Math.max(0, width - numeral.length())) + numeral);
              requestLayout();
            });
    marks.when(shown).subscribe(this::show);
    changedLines
        .when(shown)
        .subscribe(lines -> Styles.setState(this, "changed", lines.contains(line)));
    breakpoints
        .when(shown)
        .subscribe(
            lines -> {
              Styles.setState(this, "breakpoint", lines.contains(line));
              number.setAccessibleText(
                  lines.contains(line) ? words.get("debug.breakpointAt", line) : null);
            });
  }

  private void show(Marks marks) {
    Styles.setState(this, "running", marks.runsOn(line));
    Styles.setState(this, "error", marks.failsOn(line));
    values = marks.values();
    showRunning(marks.runsOn(line) ? marks.running() : null, marks.lane());
    List<Lane> waiting = marks.waiting().getOrDefault(line, List.of());
    if (!waiting.equals(lanes)) {
      lanes = waiting;
      dots.getChildren()
          .setAll(
              waiting.stream()
                  .limit(MOST_DOTS)
                  .map(lane -> Styles.inLane(Styles.styled(new Region(), "waiting-dot"), lane))
                  .toList());
    }
  }

  private void showRunning(@Nullable Span code, Lane lane) {
    running = code;
    if (mark == null && code != null) {
      mark = new RunningMark();
      getChildren().add(mark);
    }
    if (mark != null) {
      mark.setVisible(code != null);
      if (code != null) {
        Styles.inLane(mark, lane);
        placeMark();
      }
    }
  }

  @Override
  protected double computePrefWidth(double height) {
    return snappedLeftInset() + snapSizeX(row.prefWidth(-1)) + snappedRightInset();
  }

  /** The number stays beside the first row of a line that wraps. */
  @Override
  protected void layoutChildren() {
    row.autosize();
    row.relocate(snappedLeftInset(), snappedTopInset());
    placeMark();
  }

  /** Only a span's first line is marked: the rest is mostly a callback that is not running. */
  private void placeMark() {
    if (mark == null
        || running == null
        || getParent() == null
        || line > area.getParagraphs().size()) {
      return;
    }
    if (text == null) {
      text = (TextFlow) getParent().lookup(".paragraph-text");
      text.layoutBoundsProperty().subscribe((before, now) -> placeMark());
    }
    int start = area.getAbsolutePosition(line - 1, 0);
    int length = area.getParagraphLength(line - 1);
    int from = Math.max(0, Math.min(running.start() - start, length));
    mark.setLayoutX(getWidth());
    mark.cover(text, from, Math.max(from, Math.min(running.end() - start, length)));
    mark.annotate(text, length, values);
  }
}
