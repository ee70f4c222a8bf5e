package dev.looplanes.ui.stage;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextMeasure;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.stage.StageScene;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.Words;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Keeps the scene of the run that is showing. That of a long run is made off the UI thread. */
final class SceneKeeper implements AutoCloseable {
  private static final int MOST_STEPS_AT_ONCE = 2000;

  /** All that a scene is made from, besides the trace. */
  private record Style(StageDetail detail, StageType type, Palette palette, Narrator narrator) {}

  /** The moment is the trace's first. */
  private record Kept(Moment start, Style style, StageScene scene) {
    /** The scene of a run so far serves for those steps while the run goes on. */
    boolean servesFor(Moment now) {
      Trace trace = start.trace();
      return trace.ending().isEmpty()
          && now.index() < trace.steps().size()
          && sharesItsFirstStepWith(now.trace());
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean sharesItsFirstStepWith(Trace other) {
      return start.step() == other.steps().get(0);
    }
  }

  private final StageViewModel model;
  private final Words words;
  private final TextMeasure fonts;
  private final BackgroundJob making;
  private @Nullable Kept kept;

  SceneKeeper(
      StageViewModel model, Words words, TextMeasure fonts, Executor uiThread, Runnable onReady) {
    this.model = model;
    this.words = words;
    this.fonts = fonts;
    this.making = new BackgroundJob("stage", uiThread);
    // Not with the scene itself, or a run that has grown meanwhile would find the job still busy.
    making
        .state()
        .subscribe(
            (before, state) -> {
              if (state == BackgroundJob.State.IDLE) {
                onReady.run();
              }
            });
  }

  /** Absent while there is no run, or its scene is being made. */
  Optional<StageScene> current() {
    Moment now = model.moment().getValue();
    if (now == null) {
      return Optional.empty();
    }
    Appearance look = model.look().getValue();
    Style style =
        new Style(
            model.detail().get(),
            look.projecting() ? StageType.ROOM : StageType.DESK,
            look.theme(),
            words.narrator());
    Kept held = kept != null && kept.style.equals(style) ? kept : null;
    if (held != null && held.start.isOfSameTrace(now)) {
      return Optional.of(held.scene);
    }
    if (now.trace().steps().size() <= MOST_STEPS_AT_ONCE) {
      making.cancel();
      kept = make(now.trace(), style);
      return Optional.of(kept.scene);
    }
    // Never started over, or a run that keeps growing would get none.
    if (!making.isBusy()) {
      making.compute(() -> make(now.trace(), style), made -> kept = made);
    }
    return Optional.ofNullable(held).filter(earlier -> earlier.servesFor(now)).map(Kept::scene);
  }

  private Kept make(Trace trace, Style style) {
    Sheet sheet = new Sheet(style.narrator, style.palette, new Typesetter(fonts));
    return new Kept(
        new Moment(trace, 0), style, new StageScene(trace, style.detail, style.type, sheet));
  }

  @Override
  public void close() {
    making.close();
  }
}
