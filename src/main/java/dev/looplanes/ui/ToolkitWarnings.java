package dev.looplanes.ui;

import java.util.logging.Logger;

/** Keeps off the terminal a warning about JavaFX that a user can do nothing about. */
final class ToolkitWarnings {
  /** Held here because the logging framework forgets a logger that nobody holds. */
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  private ToolkitWarnings() {}

  static void silence() {
    // JavaFX objects to being in one jar with the application, but works as well there.
    TOOLKIT_LOG.setFilter(
        entry ->
            !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
  }
}
