package dev.looplanes.ui;

import java.util.logging.Logger;

/** Keeps off the terminal two messages of JavaFX's that a user can do nothing about. */
final class ToolkitWarnings {
  /** Held here because the logging framework forgets a logger that nobody holds. */
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  private static final Logger CONTROLS_LOG = Logger.getLogger("javafx.scene.control");

  private ToolkitWarnings() {}

  static void silence() {
    // JavaFX objects to being in one jar with the application, but works as well there.
    TOOLKIT_LOG.setFilter(
        entry ->
            !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
    // It says this of any list that has more rows than pixels and is scrolled to its end.
    CONTROLS_LOG.setFilter(
        entry -> !String.valueOf(entry.getMessage()).startsWith("index exceeds maxCellCount"));
  }
}
