package dev.looplanes.ui;

import java.lang.reflect.Field;
import java.util.logging.Logger;

/** Keeps off the terminal two warnings about JavaFX that a user can do nothing about. */
final class ToolkitWarnings {
  /** Held here because the logging framework forgets a logger that nobody holds. */
  private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

  private ToolkitWarnings() {}

  static void silence() {
    // JavaFX objects to being in one jar with the application, but works as well there.
    TOOLKIT_LOG.setFilter(
        entry ->
            !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
    markUnsafeAsWarnedOf();
  }

  /**
   * From release 24, Java warns once that JavaFX 21 uses {@code Unsafe}. A manifest cannot carry
   * the option that allows it, and the JavaFX that does without it does not run on Java 17.
   */
  private static void markUnsafeAsWarnedOf() {
    try {
      Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
      warned.setAccessible(true);
      warned.setBoolean(null, true);
    } catch (ReflectiveOperationException e) {
      // This release has no such warning.
    }
  }
}
