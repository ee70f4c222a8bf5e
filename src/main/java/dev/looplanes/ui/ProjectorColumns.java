package dev.looplanes.ui;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * The code over the lesson's words, beside a picture. The console goes under the code or under the
 * picture, wherever it gets more rows once both have the room that they need.
 */
final class ProjectorColumns extends Region {
  private static final int FEWEST_ROWS = 3;
  private static final int MOST_ROWS = 8;
  private static final int COLUMNS_OF_CODE = 48;

  // These are multiples of the font size.
  private static final double CODE_WIDTH = 33.4;
  private static final double CODE_ROW = 1.45;
  private static final double CONSOLE_ROW = 1.45;
  private static final double TIMELINE_HEIGHT = 24;
  private static final double PADDING = 0.6;
  private static final double GAP = 0.3;

  private final SharedViews parts;
  private final Region code;
  private final Region words;
  private final Label ruler = new Label();
  private Region picture;
  private long rowsOfCode;
  private long rowsPrinted;

  ProjectorColumns(
      ObservableValue<@Nullable Moment> moment, SharedViews parts, Region code, Region words) {
    this.parts = parts;
    this.code = code;
    this.words = words;
    this.picture = parts.stage;
    Styles.setShown(ruler, false);
    ruler.fontProperty().subscribe(this::requestLayout);
    moment.subscribe(
        (before, now) -> {
          if (now != null && (before == null || !now.isOfSameTrace(before))) {
            count(now.trace());
          }
        });
    Optional.ofNullable(moment.getValue()).ifPresent(now -> count(now.trace()));
  }

  private void count(Trace trace) {
    rowsOfCode = trace.files().stream().mapToLong(file -> rowsOf(file.text())).max().orElse(0);
    rowsPrinted =
        trace.outputs().stream()
            .flatMap(output -> output.display().lines())
            .limit(MOST_ROWS)
            .count();
    requestLayout();
  }

  private static long rowsOf(String text) {
    return text.split("\n", -1).length
        + text.lines().mapToLong(line -> Math.max(0, line.length() - 1) / COLUMNS_OF_CODE).sum();
  }

  void show(Region newPicture, boolean withConsole) {
    picture = newPicture;
    List<Node> wanted =
        withConsole
            ? List.of(ruler, code, words, picture, parts.console)
            : List.of(ruler, code, words, picture);
    getChildren().retainAll(wanted);
    wanted.stream().filter(part -> !getChildren().contains(part)).forEach(getChildren()::add);
  }

  @Override
  protected void layoutChildren() {
    double em = ruler.getFont().getSize();
    double gap = snapSpaceX(GAP * em);
    double left = snapSizeX(CODE_WIDTH * em);
    double right = Math.max(0, getWidth() - left - gap);
    double ofWords = Math.min(getHeight() / 2, snapSizeY(words.prefHeight(left)));
    double underCode = getHeight() - (ofWords > 0 ? ofWords + gap : 0);
    double underPicture = getHeight();
    words.resizeRelocate(0, getHeight() - ofWords, left, ofWords);
    if (getChildren().contains(parts.console)) {
      double ofBars =
          Stream.of(parts.tabs, parts.problem)
              .filter(Node::isManaged)
              .mapToDouble(bar -> bar.prefHeight(left))
              .sum();
      double ofPicture =
          parts.answerSlot.heightOfGoals(right)
              + (parts.answerSlot.picture().equals(parts.stage)
                  ? parts.stage.view().leastHeight(right - PADDING * em)
                  : TIMELINE_HEIGHT * em);
      long onTheLeft = rowsIn(underCode - rowsOfCode * CODE_ROW * em - ofBars, em);
      long onTheRight = rowsIn(underPicture - ofPicture, em);
      boolean goesLeft = onTheLeft >= FEWEST_ROWS && onTheLeft >= onTheRight;
      double height =
          snapSizeY(
              Math.max(FEWEST_ROWS, goesLeft ? onTheLeft : onTheRight) * Math.rint(CONSOLE_ROW * em)
                  + PADDING * em);
      if (goesLeft) {
        parts.console.resizeRelocate(0, underCode - height, left, height);
        underCode -= height + gap;
      } else {
        parts.console.resizeRelocate(left + gap, underPicture - height, right, height);
        underPicture -= height + gap;
      }
    }
    code.resizeRelocate(0, 0, left, underCode);
    picture.resizeRelocate(left + gap, 0, right, underPicture);
  }

  /** How many of the rows that the console wants fit in the spare height. */
  private long rowsIn(double spare, double em) {
    return Math.min(
        Math.max(FEWEST_ROWS, rowsPrinted),
        (long) Math.floor((spare - (2 * PADDING + GAP) * em) / Math.rint(CONSOLE_ROW * em)));
  }
}
