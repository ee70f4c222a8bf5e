package dev.looplanes.ui;

/** What the window is being used for. The code is in view in each. */
enum Mode {
  PLAYING,
  COMPARING,
  GUESSING,
  /** A guess has been marked, and the run is back in view. */
  MARKED,
  ASKING_THE_CLASS;

  boolean showsTheRun() {
    return this != COMPARING && this != GUESSING;
  }

  /** Whether it shows something of its own as well as the run. */
  boolean hasAPanel() {
    return this == MARKED || this == ASKING_THE_CLASS;
  }
}
