package dev.looplanes.ui.playback;

import javafx.animation.PauseTransition;

/** Drives play. While paused it is stopped, so an idle window does no work. */
final class PlaybackTimer {
  private final PlaybackViewModel playback;
  private final PauseTransition rest = new PauseTransition();

  private PlaybackTimer(PlaybackViewModel playback) {
    this.playback = playback;
  }

  static void drive(PlaybackViewModel playback) {
    PlaybackTimer metronome = new PlaybackTimer(playback);
    metronome.rest.setOnFinished(event -> metronome.beat());
    playback.playing().subscribe(metronome::playingChanged);
  }

  /** The first beat comes soon, so that pressing Play is seen to do something. */
  private void playingChanged(boolean playing) {
    rest.stop();
    if (playing) {
      rest.setDuration(playback.dwell().divide(4));
      rest.playFromStart();
    }
  }

  private void beat() {
    playback.advance();
    if (playback.playing().get()) {
      rest.setDuration(playback.rest());
      rest.playFromStart();
    }
  }
}
