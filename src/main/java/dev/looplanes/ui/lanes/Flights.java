package dev.looplanes.ui.lanes;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.ui.common.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.animation.Interpolator;
import javafx.animation.TranslateTransition;
import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import javafx.util.Duration;

/**
 * A layer over the whole window on which chips travel. The lanes are already right when a flight
 * begins: a copy flies while the chip itself is hidden, so landing early is always safe.
 */
public final class Flights extends Pane {
  private static final Duration LONGEST = Duration.millis(550);
  private static final double SHARE_OF_DWELL = 0.7;

  /** Steps that come faster than this, as from a held key, are not animated. */
  private static final long SHORTEST_GAP_NANOS = 90_000_000;

  private final Function<Span, Optional<Point2D>> locateCode;
  private final Supplier<Duration> dwell;
  private final BooleanSupplier grounded;
  private final List<Runnable> landings = new ArrayList<>();
  private long lastStepAt = System.nanoTime();

  /** Code is located in the scene's coordinates. The dwell is how long play rests on this step. */
  public Flights(
      Function<Span, Optional<Point2D>> locateCode,
      Supplier<Duration> dwell,
      BooleanSupplier grounded) {
    this.grounded = grounded;
    this.locateCode = locateCode;
    this.dwell = dwell;
    setId("flights");
    setMouseTransparent(true);
    setManaged(false);
  }

  /** Lands all that is in the air, and says whether to animate the new step. */
  boolean beginStep() {
    landings.forEach(Runnable::run);
    landings.clear();
    long now = System.nanoTime();
    boolean unhurried = now - lastStepAt >= SHORTEST_GAP_NANOS;
    lastStepAt = now;
    return unhurried && !grounded.getAsBoolean();
  }

  void flyFromCode(ChipView chip, Span code) {
    locateCode.apply(code).ifPresent(start -> fly(chip, start));
  }

  void fly(ChipView chip, Point2D start) {
    Point2D end = chip.localToScene(Point2D.ZERO);
    if (start.distance(end) < chip.getHeight()) {
      return;
    }
    ChipView copy = Styles.styled(new ChipView(chip.chip()), "flying");
    copy.setTerse(chip.isTerse());
    copy.setPrefSize(chip.getWidth(), chip.getHeight());
    Point2D target = sceneToLocal(end);
    copy.relocate(target.getX(), target.getY());
    copy.setTranslateX(start.getX() - end.getX());
    copy.setTranslateY(start.getY() - end.getY());
    getChildren().add(copy);
    chip.setOpacity(0);

    Duration available = dwell.get().multiply(SHARE_OF_DWELL);
    TranslateTransition travel =
        new TranslateTransition(available.lessThan(LONGEST) ? available : LONGEST, copy);
    travel.setToX(0);
    travel.setToY(0);
    travel.setInterpolator(Interpolator.SPLINE(0.4, 0, 0.2, 1));
    Runnable land =
        () -> {
          travel.stop();
          getChildren().remove(copy);
          chip.setOpacity(1);
        };
    landings.add(land);
    travel.setOnFinished(event -> land.run());
    travel.play();
  }
}
