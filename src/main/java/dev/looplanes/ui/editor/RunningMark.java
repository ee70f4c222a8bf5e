package dev.looplanes.ui.editor;

import dev.looplanes.ui.common.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.text.TextFlow;

/**
 * The band behind the running line, and the underline of the code that runs. They are shapes, since
 * RichTextFX builds a line anew whenever its styles change, which took half of each step's time.
 */
final class RunningMark extends Group {
  /** A row of a range's outline is a move to one corner, and a line round all four. */
  private static final int ELEMENTS_OF_A_ROW = 5;

  /** Above the foot of the row, as a share of its height. */
  private static final double RAISED = 0.07;

  private final Region band = Styles.styled(new Region(), "running-line");
  private final Path underline = Styles.styled(new Path(), "running");

  RunningMark() {
    getChildren().addAll(band, underline);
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
}
