package dev.looplanes.ui.stage;

import dev.looplanes.scene.stage.StageFrame;
import java.util.function.Consumer;
import javafx.animation.Interpolator;
import javafx.animation.Transition;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Plays the scene's motion from one frame to the next. The stage is already right, so it can land
 * at any time.
 */
final class Flight {
  /** Steps that come faster than this, as from a held key, are not animated. */
  private static final long SHORTEST_GAP_NANOS = 90_000_000;

  private final Consumer<StageFrame> place;
  private @Nullable Transition flying;
  private long lastStepAt = System.nanoTime();

  Flight(Consumer<StageFrame> place) {
    this.place = place;
  }

  void fly(StageFrame from, StageFrame to, Duration duration) {
    stop();
    long now = System.nanoTime();
    boolean isUnhurried = now - lastStepAt >= SHORTEST_GAP_NANOS;
    lastStepAt = now;
    if (isUnhurried && duration.greaterThan(Duration.ZERO) && !to.comingFrom(from, 0).equals(to)) {
      place.accept(to.comingFrom(from, 0));
      flying =
          new Transition() {
            {
              setCycleDuration(duration);
              setInterpolator(Interpolator.LINEAR);
            }

            @Override
            protected void interpolate(double time) {
              place.accept(to.comingFrom(from, time));
            }
          };
      flying.play();
    }
  }

  void stop() {
    if (flying != null) {
      flying.stop();
      flying = null;
    }
  }
}
