package dev.looplanes.ui.ask;

import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.races.RacesViewModel;
import java.util.concurrent.Executor;

/** The question that the user has put, and its answer. */
public final class WhyViewModel implements AutoCloseable {
  public WhyViewModel(
      PlaybackViewModel playback, RacesViewModel races, Executor uiThread, Words words) {}

  @Override
  public void close() {}
}
