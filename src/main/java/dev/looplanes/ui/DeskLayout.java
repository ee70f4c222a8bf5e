package dev.looplanes.ui;

import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.common.Em;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.PlaybackBar;
import dev.looplanes.ui.view.Split;
import dev.looplanes.ui.view.ViewSettings;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/**
 * The layout for someone at the screen: code beside the stage, then the sentence, then console
 * beside timeline. Each mode puts parts of its own in the place of some of these.
 */
final class DeskLayout extends Region {
  private static final double CODE_SHARE = 0.42;
  private static final double ZOOMED_CODE_SHARE = 0.5;
  private static final double STAGE_SHARE = 0.74;
  private static final double OUTPUTS_SHARE = 0.42;

  // These are in em.
  private static final double GAP = 0.5;
  private static final double LEAST_LEFT = 24;
  private static final double LEAST_RIGHT = 32;
  private static final double LEAST_TOP = 14;
  private static final double LEAST_BOTTOM = 7;

  private final SharedViews parts;
  private final ObservableValue<Appearance> look;
  private final Em em = new Em();
  private final VBox code = Styles.styled(new VBox(), "card", "code-card");
  private final StackPane topRight = new StackPane();
  private final Pinned middle = new Pinned();
  private final StackPane bottomLeft = new StackPane();
  private final StackPane bottomRight = new StackPane();
  private final Divider besideCode;
  private final Divider belowStage;
  private final Divider belowOutputs;
  private final Divider besideConsole;
  private Mode mode = Mode.PLAYING;

  DeskLayout(SharedViews parts, ViewSettings view, Words words) {
    this.parts = parts;
    look = view.look();
    besideCode = new Divider(Split.CODE, Orientation.VERTICAL, view.sharesProperty(), words);
    belowStage = new Divider(Split.STAGE, Orientation.HORIZONTAL, view.sharesProperty(), words);
    belowOutputs = new Divider(Split.OUTPUTS, Orientation.HORIZONTAL, view.sharesProperty(), words);
    besideConsole = new Divider(Split.CONSOLE, Orientation.VERTICAL, view.sharesProperty(), words);
    Styles.styled(this, "body")
        .getChildren()
        .addAll(
            em,
            code,
            besideCode,
            topRight,
            belowStage,
            belowOutputs,
            middle,
            bottomLeft,
            besideConsole,
            bottomRight);
    // So that a change within one part lays out that part alone.
    Stream.of(code, topRight, bottomLeft, bottomRight).forEach(part -> part.setManaged(false));
    SharedViews.yielding(this);
    look.subscribe(now -> requestLayout());
    view.sharesProperty().subscribe(now -> requestLayout());
  }

  void show(Mode shown) {
    mode = shown;
    if (!code.equals(parts.code.getParent())) {
      code.getChildren()
          .setAll(parts.practice, parts.lesson, parts.tabs, parts.code, parts.problem);
    }
    Region panel = parts.panelOf(mode);
    if (mode.showsTheRun()) {
      middle.hold(new PlaybackBar(parts.transport, parts.reason, parts.captionRows));
      fill(topRight, parts.withAnswer(parts.stage, mode));
      fill(bottomLeft, parts.console);
      fill(bottomRight, panel);
    } else if (mode == Mode.GUESSING) {
      fill(topRight, panel);
      Stream.of(bottomLeft, bottomRight).forEach(slot -> slot.getChildren().clear());
      middle.hold(new Region());
    } else {
      fill(topRight, parts.comparison().outputs());
      middle.hold(panel);
      fill(bottomLeft, parts.comparison().timelines());
      bottomRight.getChildren().clear();
    }
    Stream.of(middle, bottomLeft).forEach(part -> part.setVisible(mode != Mode.GUESSING));
    Stream.of(belowStage, besideConsole, bottomRight)
        .forEach(part -> part.setVisible(mode.showsTheRun()));
    belowOutputs.setVisible(mode == Mode.COMPARING);
    requestLayout();
  }

  private static void fill(StackPane slot, Region part) {
    part.setMinSize(0, 0);
    if (!slot.equals(part.getParent())) {
      slot.getChildren().setAll(part);
    }
  }

  @Override
  protected void layoutChildren() {
    double width = Math.max(0, getWidth() - snappedLeftInset() - snappedRightInset());
    double height = Math.max(0, getHeight() - snappedTopInset() - snappedBottomInset());
    double usual = look.getValue().isCompact() ? ZOOMED_CODE_SHARE : CODE_SHARE;
    if (mode == Mode.GUESSING) {
      layOutRow(code, besideCode, topRight, usual, new Rectangle2D(0, 0, width, height));
      return;
    }
    double gap = gap();
    double bar = snapSizeY(middle.prefHeight(width));
    double rows = Math.max(0, height - bar - 2 * gap);
    Divider across = mode.showsTheRun() ? belowStage : belowOutputs;
    double top =
        snapSizeY(
            across.divide(
                rows,
                mode.showsTheRun() ? STAGE_SHARE : OUTPUTS_SHARE,
                em.times(LEAST_TOP),
                em.times(LEAST_BOTTOM)));
    layOutRow(code, besideCode, topRight, usual, new Rectangle2D(0, 0, width, top));
    place(across, 0, top, width, gap);
    place(middle, 0, top + gap, width, bar);
    Rectangle2D bottom = new Rectangle2D(0, top + bar + 2 * gap, width, Math.max(0, rows - top));
    if (mode.showsTheRun()) {
      // Under the code's divider, until it is moved itself.
      layOutRow(bottomLeft, besideConsole, bottomRight, besideCode.shareOr(usual), bottom);
    } else {
      place(bottomLeft, 0, bottom.getMinY(), width, bottom.getHeight());
    }
  }

  private void layOutRow(Node left, Divider divider, Node right, double usual, Rectangle2D row) {
    double room = row.getWidth() - gap();
    double first =
        snapSizeX(divider.divide(room, usual, em.times(LEAST_LEFT), em.times(LEAST_RIGHT)));
    place(left, 0, row.getMinY(), first, row.getHeight());
    place(divider, first, row.getMinY(), gap(), row.getHeight());
    place(right, first + gap(), row.getMinY(), room - first, row.getHeight());
  }

  private double gap() {
    return snapSpaceX(em.times(GAP));
  }

  private void place(Node part, double x, double y, double width, double height) {
    part.resizeRelocate(snappedLeftInset() + x, snappedTopInset() + y, width, height);
  }
}
