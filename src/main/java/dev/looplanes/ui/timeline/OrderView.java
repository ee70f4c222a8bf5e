package dev.looplanes.ui.timeline;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.scene.timeline.Strip;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;

/** A whole run as swimlanes, with what is yet to come hollow. */
final class OrderView extends AxisView {
  /** The font size at which one unit of the strip is one pixel. */
  private static final double NATURAL_EM = 15;

  private static final double LEAST_STRETCH = 0.29;
  private static final double MOST_STRETCH = 3.4;

  /** A strip, for the trace of the moment, at so many pixels to its unit. */
  private record Layout(Moment of, Strip strip, double scale, double view) {}

  private @Nullable Layout layout;
  private double stretch = 1;

  /** The share of the strip that a zoom keeps at an x of the canvas. */
  private record Anchor(double share, double x) {}

  private @Nullable Anchor anchor;

  /** The shapes in view, while the canvas is up to date but for the step. */
  private @Nullable List<Shape> inView;

  private int paintedStep;

  OrderView(TimelineSource source) {
    super(source);
    Stream.of(scroll.valueProperty(), canvas.widthProperty(), canvas.heightProperty())
        .forEach(value -> value.subscribe(this::repaint));
    start();
  }

  @Override
  void repaint() {
    inView = null;
    requestLayout();
  }

  @Override
  void layOut(Moment now) {
    Mark mark = source.mark().getValue();
    Palette palette = source.palette().getValue();
    Narrator narrator = source.words().narrator();
    double scale = em() / (projected.get() ? Strip.PROJECTED_TYPE : NATURAL_EM);
    Strip.Viewport view =
        new Strip.Viewport(
            contentWidth() / scale, contentHeight() / scale, stretch, projected.get());
    layouts.compute(
        () -> Strip.layOut(now.trace(), mark, view, narrator, palette, source.fonts()),
        strip -> adopt(new Layout(now, strip, scale, view.width() - strip.gutter())));
  }

  private void adopt(Layout next) {
    layout = next;
    double hidden = Math.max(0, next.strip.width() - next.view);
    scroll.setVisible(hidden > 1);
    scroll.setMax(hidden);
    scroll.setVisibleAmount(hidden * next.view / next.strip.width());
    scroll.setBlockIncrement(next.view / 2);
    repaint();
    if (anchor == null) {
      scrollTo(scroll.getValue());
      show();
    } else {
      scrollTo(anchor.share * next.strip.width() - anchor.x / next.scale + next.strip.gutter());
      anchor = null;
    }
  }

  @Override
  @Nullable Moment laidOut() {
    return layout == null ? null : layout.of;
  }

  @Override
  void forget() {
    layout = null;
    anchor = null;
  }

  /** Turns a page where it could slide, so that most steps repaint one bar at most. */
  @Override
  void follow(int step) {
    Layout shown = requireNonNull(layout);
    double x = shown.strip.xOf(step);
    double left = scroll.getValue();
    double margin = shown.view * MARGIN;
    if (!hasCursor) {
      scrollTo(x - shown.view / 2);
    } else if (scrubbing) {
      scrollTo(Math.max(x - shown.view, Math.min(left, x)));
    } else if (hidesTheRest.get()) {
      // There is nothing to see ahead.
      scrollTo(x + margin - shown.view);
    } else if (x > left + shown.view - margin / 2) {
      scrollTo(x - margin);
    } else if (x < left + margin / 2) {
      scrollTo(x + margin - shown.view);
    }
  }

  private void scrollTo(double x) {
    scroll.setValue(Math.max(0, Math.min(x, scroll.getMax())));
  }

  @Override
  void pan(double pixels) {
    scrollTo(scroll.getValue() + pixels);
  }

  @Override
  void zoom(double factor, double x) {
    if (layout != null && (factor > 1 || scroll.isVisible())) {
      anchor = new Anchor(onStrip(x, layout) / layout.strip.width(), x);
      stretchTo(Math.max(LEAST_STRETCH, Math.min(stretch * factor, MOST_STRETCH)));
    }
  }

  @Override
  void resetZoom() {
    stretchTo(1);
  }

  private void stretchTo(double wanted) {
    stretch = wanted;
    zoomed.set(Math.abs(stretch - 1) > 0.01);
    layOutAgain();
  }

  private double onStrip(double x, Layout shown) {
    return x / shown.scale - shown.strip.gutter() + scroll.getValue();
  }

  @Override
  int stepAt(double x) {
    return layout == null ? 0 : layout.strip.stepAt(onStrip(x, layout));
  }

  @Override
  OptionalInt markAt(double x) {
    return layout == null ? OptionalInt.empty() : layout.strip.markAt(onStrip(x, layout));
  }

  @Override
  double xOf(int step) {
    return layout == null
        ? 0
        : (layout.strip.gutter() + layout.strip.xOf(step) - scroll.getValue()) * layout.scale;
  }

  @Override
  void paint() {
    Layout shown = layout;
    if (shown == null) {
      return;
    }
    int step = hasCursor ? step().orElse(0) : Integer.MAX_VALUE;
    int from = Math.min(step, paintedStep);
    int to = Math.max(step, paintedStep);
    if (inView == null || (hidesTheRest.get() && step != paintedStep)) {
      inView = shapesInView(shown);
      canvas.getGraphicsContext2D().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
      draw(shown, inView, step, true);
    } else {
      // A bar is opaque, so one that has come or gone is painted over its old self.
      List<Shape> changed =
          inView.stream().filter(shape -> shape.step() > from && shape.step() <= to).toList();
      if (!changed.isEmpty()) {
        draw(
            shown,
            changed,
            step,
            changed.stream().anyMatch(shape -> shape.left() < scroll.getValue() + 1));
      }
    }
    paintedStep = step;
    double left = shown.strip.gutter() * shown.scale;
    eraseTheRest(left);
    double x = xOf(step);
    placeOverlays(
        left,
        shown.strip.top() * shown.scale,
        shown.strip.bottom() * shown.scale,
        x >= left - 1 && x <= contentWidth() + 1);
  }

  /** On the projector, words that an edge would cut are left out. */
  private List<Shape> shapesInView(Layout shown) {
    double left = scroll.getValue();
    double right = left + shown.view;
    return shown.strip.shapesBetween(left, right).stream()
        .filter(
            shape ->
                !(projected.get() && shape instanceof Shape.Text)
                    || (shape.left() >= left && shape.right() <= right))
        .toList();
  }

  private void draw(Layout shown, List<Shape> shapes, int step, boolean withNames) {
    GraphicsContext graphics = canvas.getGraphicsContext2D();
    Strip strip = shown.strip;
    graphics.save();
    graphics.scale(shown.scale, shown.scale);
    graphics.translate(strip.gutter() - scroll.getValue(), 0);
    shapes.stream()
        .filter(shape -> mayShow(shape, step))
        .forEach(shape -> strip.asSeenFrom(step, shape).paintOn(painter));
    graphics.restore();
    if (!withNames) {
      return;
    }
    // Cheaper than a clip, which a canvas keeps as a mask of its own.
    graphics.clearRect(0, 0, strip.gutter() * shown.scale, canvas.getHeight());
    graphics.save();
    graphics.scale(shown.scale, shown.scale);
    strip.labels().forEach(label -> label.paintOn(painter));
    graphics.restore();
  }
}
