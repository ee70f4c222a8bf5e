package dev.looplanes.ui.files;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.lessons.Needs;
import dev.looplanes.trace.Environment;
import org.jspecify.annotations.Nullable;

/**
 * How the user has chosen to run the program.
 *
 * @param moduleSystem absent to decide as Node does
 * @param arguments as typed
 * @param hiddenSeconds for how long the user leaves a page's tab, or 0
 */
public record RunSetup(
    @Nullable ModuleSystem moduleSystem, Environment runtime, String arguments, int hiddenSeconds) {
  public static final RunSetup PLAIN = new RunSetup(null, Environment.NODE, "", 0);

  public static RunSetup of(Needs needs) {
    return new RunSetup(
        needs.moduleSystem(), needs.runtime(), needs.arguments(), needs.hiddenSeconds());
  }
}
