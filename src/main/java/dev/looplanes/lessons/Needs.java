package dev.looplanes.lessons;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.simulation.Arguments;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Signal;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.traffic.Traffic;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a lesson is run with.
 *
 * @param moduleSystem absent to decide as Node does
 * @param arguments as typed
 * @param click the selector of the element that the user clicks in a page, or empty
 * @param hiddenSeconds for how long the user leaves a page's tab, or 0
 */
public record Needs(
    Environment runtime,
    @Nullable ModuleSystem moduleSystem,
    String arguments,
    List<Signal> signals,
    Traffic traffic,
    String click,
    int hiddenSeconds) {
  public Settings settings() {
    return Settings.DEFAULT
        .withRuntime(runtime)
        .withModuleSystem(moduleSystem)
        .withArguments(Arguments.split(arguments))
        .withSignals(signals)
        .withTraffic(traffic)
        .withClick(click)
        .withHiddenSeconds(hiddenSeconds);
  }
}
