package dev.looplanes.ui.stage;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.simulation.Runs;
import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.util.Duration;
import org.junit.jupiter.api.Test;

class SceneKeeperTest {
  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  private final AtomicBoolean fontsFail = new AtomicBoolean(true);
  private final AtomicBoolean isReady = new AtomicBoolean();

  private double width(String text, TextStyle style) {
    if (fontsFail.get()) {
      throw new IllegalStateException("no fonts");
    }
    return text.length();
  }

  private void runUntil(BooleanSupplier done) throws InterruptedException {
    while (!done.getAsBoolean()) {
      requireNonNull(uiThread.poll(1, TimeUnit.MINUTES), "no news of the scene").run();
    }
  }

  @Test
  void aLongRunGetsItsSceneAfterMakingOneHasFailed() throws InterruptedException {
    StageViewModel model =
        new StageViewModel(
            new SimpleObjectProperty<>(new Moment(Runs.run("console.log(1);\n".repeat(2100)), 0)),
            new SimpleObjectProperty<>(StageDetail.FULL),
            new SimpleObjectProperty<>(new Appearance(false, false, Appearance.NO_ZOOM)),
            new SimpleBooleanProperty(),
            () -> Duration.ZERO);
    List<Throwable> faults = new ArrayList<>();
    Thread.currentThread().setUncaughtExceptionHandler((thread, fault) -> faults.add(fault));
    try (SceneKeeper keeper =
        new SceneKeeper(
            model,
            new Words(Locale.ENGLISH),
            this::width,
            uiThread::add,
            () -> isReady.set(true))) {
      assertThat(keeper.current()).isEmpty();
      runUntil(() -> !faults.isEmpty());

      fontsFail.set(false);
      assertThat(keeper.current()).isEmpty();
      runUntil(isReady::get);
      assertThat(keeper.current()).isPresent();
    } finally {
      Thread.currentThread().setUncaughtExceptionHandler(null);
    }
  }
}
