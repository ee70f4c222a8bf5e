package dev.looplanes.ui.editor;

import dev.looplanes.trace.Variable;
import dev.looplanes.ui.common.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.TextFlow;

/**
 * The band behind the running line, the underline of the code that runs, and the values that the
 * line uses. They are no part of the text, since RichTextFX builds a line anew whenever its styles
 * change, which took half of each step's time.
 */
final class RunningMark extends Group {
  /** A row of a range's outline is a move to one corner, and a line round all four. */
  private static final int ELEMENTS_OF_A_ROW = 5;

  /** Above the foot of the row, as a share of its height. */
  private static final double RAISED = 0.07;

  // These are in heights of a row.
  private static final double GAP = 0.9;
  private static final double LEAST_ROOM = 2.5;

  private final Label values = Styles.label("", "line-values");
  private final Region band = Styles.styled(new Region(), "running-line");
  private final Path underline = Styles.styled(new Path(), "running");

  RunningMark() {
    getChildren().addAll(band, underline, values);
    setAutoSizeChildren(false);
    setManaged(false);
    setMouseTransparent(true);
  }

  /** The offsets are within the line, whose top left corner is at this node's origin. */
  void cover(TextFlow line, int from, int to) {
    band.resize(line.getWidth(), line.getHeight());
    PathElement[] outline = line.rangeShape(from, to);
    List<PathElement> rows = new ArrayList<>();
    for (int i = 0; i + ELEMENTS_OF_A_ROW <= outline.length; i += ELEMENTS_OF_A_ROW) {
      if (outline[i] instanceof MoveTo topLeft && outline[i + 2] instanceof LineTo footRight) {
        double y = footRight.getY() - RAISED * (footRight.getY() - topLeft.getY());
        rows.add(new MoveTo(topLeft.getX(), y));
        rows.add(new LineTo(footRight.getX(), y));
      }
    }
    underline.getElements().setAll(rows);
    underline.setTranslateX(line.snappedLeftInset());
    underline.setTranslateY(line.snappedTopInset());
  }

  /** Puts them in the room that the line's last row leaves, if there is any to speak of. */
  void annotate(TextFlow line, int length, List<Variable> used) {
    values.setVisible(false);
    PathElement[] outline = used.isEmpty() ? new PathElement[0] : line.rangeShape(0, length);
    double top = 0;
    double foot = 0;
    double end = 0;
    // Text that runs from right to left gives its row several outlines.
    for (int i = 0; i + ELEMENTS_OF_A_ROW <= outline.length; i += ELEMENTS_OF_A_ROW) {
      if (outline[i] instanceof MoveTo topLeft && outline[i + 2] instanceof LineTo footRight) {
        end = Math.max(topLeft.getY() > top ? 0 : end, Math.max(topLeft.getX(), footRight.getX()));
        top = topLeft.getY();
        foot = footRight.getY();
      }
    }
    double height = foot - top;
    double x = line.snappedLeftInset() + end + GAP * height;
    double room = line.getWidth() - line.snappedRightInset() - x;
    if (height > 0 && room >= LEAST_ROOM * height) {
      values.setText(Variable.inALine(used));
      values.resizeRelocate(x, line.snappedTopInset() + top, room, height);
      values.setVisible(true);
    }
  }
}
