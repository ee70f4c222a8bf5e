package dev.looplanes.ui.timeline;

import dev.looplanes.analysis.Moment;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.scene.timeline.Strip;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** A whole run as swimlanes, which keeps one step in view and can show a cursor on it. */
public final class StripView extends Region implements AutoCloseable {
  /** The font size at which one unit of the strip is one pixel. */
  private static final double NATURAL_EM = 15;

  /** The step is kept this share of the view away from either edge. */
  private static final double MARGIN = 0.15;

  /** A strip, for the trace of the moment, at so many pixels to its unit. */
  private record Layout(Moment of, Strip strip, double zoom) {}

  private final ObservableValue<@Nullable Moment> moment;
  private final ObservableValue<Mark> mark;
  private final ObservableValue<Palette> theme;
  private final Words words;
  private final FxFonts fonts;
  private final BackgroundJob layouts = new BackgroundJob("timeline", Platform::runLater);
  private final StripCanvas canvas;
  private final Region cursor = Styles.styled(new Region(), "timeline-cursor");
  private final Region knob = Styles.styled(new Region(), "timeline-knob");
  private final ScrollBar scroll = new ScrollBar();
  private final Label ruler = new Label();
  private @Nullable Layout layout;
  private boolean hasCursor;
  private boolean scrubbing;

  public StripView(
      ObservableValue<@Nullable Moment> moment,
      ObservableValue<Mark> mark,
      Words words,
      FxFonts fonts,
      ObservableValue<Palette> theme) {
    this.theme = theme;
    this.moment = moment;
    this.mark = mark;
    this.words = words;
    this.fonts = fonts;
    canvas = new StripCanvas(fonts);
    Styles.styled(this, "strip").getChildren().addAll(canvas, cursor, knob, scroll, ruler);
    Stream.of(cursor, knob, scroll, ruler).forEach(part -> part.setVisible(false));
    Stream.of(cursor, knob).forEach(part -> part.setMouseTransparent(true));
    setOnScroll(event -> scrollTo(scroll.getValue() - event.getDeltaX() - event.getDeltaY()));
    scroll.valueProperty().subscribe(this::requestLayout);
    layoutBoundsProperty().subscribe(bounds -> layOutStrip());
    ruler.fontProperty().subscribe(font -> layOutStrip());
    mark.subscribe((before, now) -> layOutStrip());
    moment.subscribe(this::moved);
    layouts
        .state()
        .subscribe(
            state -> {
              if (state.needsAttention() && layout != null && stepOn(layout).isEmpty()) {
                clear();
              }
            });
    theme.subscribe((before, now) -> layOutStrip());
    words.onSwitch(this::layOutStrip);
  }

  /** Shows the cursor, with what is yet to come faded. Pressing or dragging moves it. */
  public void enableCursor(IntConsumer move, Runnable clicked) {
    canvas.setOnMouseClicked(
        event -> {
          if (event.isStillSincePress()
              && (layout == null || layout.strip().markAt(xOf(event, layout)).isEmpty())) {
            clicked.run();
          }
        });
    hasCursor = true;
    canvas.setOnMousePressed(event -> scrub(event, move));
    canvas.setOnMouseDragged(event -> scrub(event, move));
  }

  private void moved(@Nullable Moment before, @Nullable Moment now) {
    if (now == null) {
      layouts.cancel();
      clear();
    } else if (before == null || !now.isOfSameTrace(before)) {
      layOutStrip();
    } else {
      follow();
    }
  }

  private void clear() {
    layout = null;
    Stream.of(canvas, cursor, knob, scroll).forEach(part -> part.setVisible(false));
  }

  private void layOutStrip() {
    Moment now = moment.getValue();
    Mark marked = mark.getValue();
    Palette colours = theme.getValue();
    double zoom = ruler.getFont().getSize() / NATURAL_EM;
    double width = contentWidth() / zoom;
    double height = contentHeight() / zoom;
    if (now != null && width > 0 && height > 0) {
      layouts.compute(
          () -> Strip.layOut(now.trace(), marked, width, height, words.narrator(), colours, fonts),
          strip -> adopt(new Layout(now, strip, zoom), width - strip.gutter()));
    }
  }

  private void adopt(Layout laidOut, double view) {
    layout = laidOut;
    canvas.setVisible(true);
    double hidden = Math.max(0, laidOut.strip().width() - view);
    scroll.setVisible(hidden > 1);
    scroll.setMax(hidden);
    scroll.setVisibleAmount(hidden * view / laidOut.strip().width());
    scroll.setBlockIncrement(view / 2);
    scrollTo(scroll.getValue());
    follow();
  }

  /** The cursor's step, unless the strip is still that of an earlier trace. */
  private OptionalInt stepOn(Layout shown) {
    Moment now = moment.getValue();
    return now != null && now.isOfSameTrace(shown.of())
        ? OptionalInt.of(now.index())
        : OptionalInt.empty();
  }

  private void follow() {
    Layout shown = layout;
    if (shown != null && stepOn(shown).isPresent()) {
      double view = shown.strip().width() - scroll.getMax();
      double margin = scrubbing ? 0 : view * MARGIN;
      double x = shown.strip().xOf(stepOn(shown).getAsInt());
      double ahead = hasCursor ? margin : view / 2;
      scrollTo(Math.max(x + ahead - view, Math.min(scroll.getValue(), x - margin)));
    }
    requestLayout();
  }

  private void scrollTo(double x) {
    scroll.setValue(Math.max(0, Math.min(x, scroll.getMax())));
  }

  /** A press on a mark goes to its very step. */
  private void scrub(MouseEvent event, IntConsumer move) {
    requestFocus();
    if (layout != null) {
      Strip strip = layout.strip();
      double x = xOf(event, layout);
      scrubbing = true;
      move.accept(
          event.isStillSincePress() ? strip.markAt(x).orElse(strip.stepAt(x)) : strip.stepAt(x));
      scrubbing = false;
    }
  }

  private double xOf(MouseEvent event, Layout shown) {
    return event.getX() / shown.zoom() - shown.strip().gutter() + scroll.getValue();
  }

  /** Drawing here means once a frame at most, however many steps have gone by. */
  @Override
  protected void layoutChildren() {
    canvas.relocate(snappedLeftInset(), snappedTopInset());
    canvas.setWidth(Math.max(0, contentWidth()));
    canvas.setHeight(Math.max(0, contentHeight()));
    if (layout == null) {
      return;
    }
    Strip strip = layout.strip();
    double zoom = layout.zoom();
    OptionalInt step = stepOn(layout);
    canvas.draw(strip, zoom, scroll.getValue(), hasCursor ? step.orElse(0) : Integer.MAX_VALUE);

    double left = snappedLeftInset() + strip.gutter() * zoom;
    double right = getWidth() - snappedRightInset();
    double bar = scroll.prefHeight(-1);
    scroll.resizeRelocate(left, getHeight() - bar, right - left, bar);
    double x = left + (strip.xOf(step.orElse(0)) - scroll.getValue()) * zoom;
    double top = snappedTopInset() + strip.top() * zoom;
    double thickness = cursor.prefWidth(-1);
    double size = knob.prefWidth(-1);
    cursor.resizeRelocate(
        snapPositionX(x) - thickness / 2, top, thickness, (strip.bottom() - strip.top()) * zoom);
    knob.resizeRelocate(snapPositionX(x) - size / 2, top - size / 2, size, size);
    cursor.setVisible(hasCursor && step.isPresent() && x >= left - 1 && x <= right + 1);
    knob.setVisible(cursor.isVisible());
  }

  private double contentWidth() {
    return getWidth() - snappedLeftInset() - snappedRightInset();
  }

  private double contentHeight() {
    return getHeight() - snappedTopInset() - snappedBottomInset();
  }

  @Override
  public void close() {
    layouts.close();
  }
}
