package dev.looplanes.ui.timeline;

import dev.looplanes.analysis.Moment;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.Styles;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A run along one kind of axis: a canvas that scrolls and zooms, with a cursor over it. */
abstract class AxisView extends Region implements AutoCloseable {
  /** One press of a key, or one notch of a wheel. */
  static final double ZOOM_STEP = 1.5;

  /** The cursor is kept this share of the view away from either edge. */
  static final double MARGIN = 0.15;

  private static final double PIXELS_OF_A_NOTCH = 40;
  private static final double STOP_IN_EM = 0.5;

  final TimelineSource source;
  final BackgroundJob layouts = new BackgroundJob("timeline", Platform::runLater);
  final Canvas canvas = new Canvas();
  final CanvasPainter painter;
  final CursorMarker cursor = new CursorMarker();
  final ScrollBar scroll = new ScrollBar();
  final BooleanProperty zoomed = new SimpleBooleanProperty();

  /** Whether no text may be smaller than the view's font. */
  final BooleanProperty projected = new SimpleBooleanProperty();

  /** Whether all that comes after the cursor is kept out of sight. */
  final BooleanProperty hidesTheRest = new SimpleBooleanProperty();

  private final Label hint = Styles.label("", "timeline-hint");
  boolean hasCursor;
  boolean scrubbing;

  private final Label ruler = new Label();
  private final StopMarks stopMarks = new StopMarks();
  private List<Integer> stops = List.of();

  AxisView(TimelineSource source) {
    this.source = source;
    painter = new CanvasPainter(canvas.getGraphicsContext2D(), source.fonts());
    Styles.styled(this, "strip").getChildren().addAll(canvas, stopMarks);
    hint.setMouseTransparent(true);
    hint.visibleProperty().bind(hidesTheRest.and(canvas.visibleProperty()));
    getChildren().add(hint);
    getChildren().addAll(cursor.nodes());
    getChildren().addAll(scroll, ruler);
    Stream.of(scroll, ruler).forEach(part -> part.setVisible(false));
    setMinSize(0, 0);
    setPrefSize(0, 0);
  }

  /** For the end of a subclass's constructor. */
  final void start() {
    setOnScroll(this::wheel);
    setOnZoom(
        event -> {
          if (hasCursor) {
            zoom(event.getZoomFactor(), event.getX() - snappedLeftInset());
          }
        });
    Stream.<ObservableValue<?>>of(
            layoutBoundsProperty(),
            ruler.fontProperty(),
            source.mark(),
            source.palette(),
            projected)
        .forEach(value -> value.subscribe((before, now) -> layOutAgain()));
    hidesTheRest.subscribe((before, now) -> repaint());
    source.moment().subscribe(this::moved);
    layouts
        .state()
        .subscribe(
            state -> {
              if (state.needsAttention() && step().isEmpty()) {
                clear();
              }
            });
    source.words().onSwitch(this::layOutAgain);
  }

  /** Lays the run out off the UI thread, for the size that the view has. */
  abstract void layOut(Moment now);

  /** A moment of the trace that is laid out, if one is. */
  abstract @Nullable Moment laidOut();

  abstract void forget();

  /** All of the canvas, at the next frame. */
  abstract void repaint();

  /** Brings the step into view. */
  abstract void follow(int step);

  /** About an x of the canvas, as are the next two. */
  abstract void zoom(double factor, double x);

  abstract int stepAt(double x);

  abstract OptionalInt markAt(double x);

  /** The x on the canvas at which a step is, or would be. */
  abstract double xOf(int step);

  abstract void pan(double pixels);

  abstract void resetZoom();

  /** Repaints the canvas if that has changed, and places the cursor and the scroll bar. */
  abstract void paint();

  void zoomAbout(int step, double factor) {
    zoom(factor, xOf(step));
  }

  /**
   * Shows the cursor. Pressing or dragging moves it, and a press on a mark goes to its very step.
   */
  final void enableCursor(IntConsumer move, Runnable clicked) {
    hasCursor = true;
    canvas.setOnMouseClicked(
        event -> {
          if (event.isStillSincePress() && markAt(event.getX()).isEmpty()) {
            clicked.run();
          }
        });
    EventHandler<MouseEvent> scrub =
        event -> {
          if (laidOut() != null) {
            int nearest = stepAt(event.getX());
            scrubbing = true;
            move.accept(event.isStillSincePress() ? markAt(event.getX()).orElse(nearest) : nearest);
            scrubbing = false;
          }
        };
    canvas.setOnMousePressed(scrub);
    canvas.setOnMouseDragged(scrub);
  }

  final void markStops(List<Integer> steps) {
    stops = steps;
    requestLayout();
  }

  private void wheel(ScrollEvent event) {
    if (hasCursor && (event.isControlDown() || event.isShortcutDown())) {
      zoom(
          Math.pow(ZOOM_STEP, event.getDeltaY() / PIXELS_OF_A_NOTCH),
          event.getX() - snappedLeftInset());
    } else {
      pan(-event.getDeltaX() - event.getDeltaY());
    }
    event.consume();
  }

  /** The cursor's step, unless the layout is still that of an earlier trace. */
  final OptionalInt step() {
    Moment now = source.moment().getValue();
    Moment shown = laidOut();
    return now != null && shown != null && now.isOfSameTrace(shown)
        ? OptionalInt.of(now.index())
        : OptionalInt.empty();
  }

  private void moved(@Nullable Moment before, @Nullable Moment now) {
    if (now == null) {
      layouts.cancel();
      clear();
    } else if (before == null || !now.isOfSameTrace(before)) {
      layOutAgain();
    } else {
      show();
    }
  }

  final void layOutAgain() {
    Moment now = source.moment().getValue();
    if (now != null && contentWidth() > 0 && contentHeight() > 0) {
      layOut(now);
    }
  }

  final void show() {
    canvas.setVisible(laidOut() != null);
    step().ifPresent(this::follow);
    requestLayout();
  }

  private void clear() {
    forget();
    canvas.setVisible(false);
    scroll.setVisible(false);
    cursor.hide();
    stopMarks.getChildren().clear();
  }

  /** Drawing here means once a frame at most, however many steps have gone by. */
  @Override
  protected final void layoutChildren() {
    canvas.relocate(snappedLeftInset(), snappedTopInset());
    canvas.setWidth(Math.max(0, contentWidth()));
    canvas.setHeight(Math.max(0, contentHeight()));
    paint();
  }

  /** The rows are between these y's and right of this x on the canvas. */
  final void placeOverlays(double left, double top, double bottom, boolean showsTheStep) {
    double bar = scroll.prefHeight(-1);
    scroll.resizeRelocate(snappedLeftInset() + left, getHeight() - bar, contentWidth() - left, bar);
    OptionalInt step = step();
    stopMarks.show(
        stops.stream()
            .filter(stop -> step.isPresent() && (!hidesTheRest.get() || stop <= step.getAsInt()))
            .map(this::xOf)
            .filter(x -> x >= left && x <= contentWidth())
            .map(x -> snappedLeftInset() + x)
            .toList(),
        snappedTopInset() + bottom - STOP_IN_EM * em() / 2,
        STOP_IN_EM * em());
    if (hidesTheRest.get()) {
      placeHint(hiddenFrom(left));
    }
    if (hasCursor && step.isPresent() && showsTheStep) {
      cursor.show(
          snapPositionX(snappedLeftInset() + xOf(step.getAsInt())),
          snappedTopInset() + top,
          bottom - top);
    } else {
      cursor.hide();
    }
  }

  /** Before the first move nothing has happened, so that is all that is right of the given x. */
  final double hiddenFrom(double left) {
    int step = step().orElse(0);
    return step == 0 ? left : Math.max(left, xOf(step));
  }

  /** Of a bar that has begun, only what is behind the cursor stays. */
  final void eraseTheRest(double left) {
    if (hidesTheRest.get()) {
      canvas
          .getGraphicsContext2D()
          .clearRect(hiddenFrom(left), 0, canvas.getWidth(), canvas.getHeight());
    }
  }

  /** In the empty part, if it fits there on two lines. */
  private void placeHint(double from) {
    double width = Math.max(0, contentWidth() - from);
    String words = source.words().get("timeline.rest");
    hint.setText(width > 0.3 * em() * words.length() + 4 * em() ? words : "");
    hint.resizeRelocate(
        snapPositionX(snappedLeftInset() + from), snappedTopInset(), width, contentHeight());
  }

  /** Whether the shape shows nothing that the question is about. */
  final boolean mayShow(Shape shape, int step) {
    return !hidesTheRest.get() || shape.step() <= step;
  }

  final double em() {
    return ruler.getFont().getSize();
  }

  final double contentWidth() {
    return getWidth() - snappedLeftInset() - snappedRightInset();
  }

  final double contentHeight() {
    return getHeight() - snappedTopInset() - snappedBottomInset();
  }

  @Override
  public final void close() {
    layouts.close();
  }
}
