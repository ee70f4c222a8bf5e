package dev.looplanes.host.browser;

import dev.looplanes.host.bridge.Compilation;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.trace.recording.Recorder;

/**
 * What a page is opened with.
 *
 * @param click the selector of the element that the user clicks, or empty
 * @param hiddenSeconds for how long the user leaves the tab, or 0
 * @param budget the work after which the run stops, in instructions
 */
public record PageSetup(
    Compilation compilation,
    String click,
    int hiddenSeconds,
    long budget,
    Recorder.Detail detail,
    Schedule schedule) {
  /** A name that is reserved for examples. */
  static final String ORIGIN = "https://page.example";

  Program program() {
    return compilation.program();
  }

  boolean isModule() {
    return program().moduleSystem() == ModuleSystem.ES_MODULE;
  }

  String scriptUrl() {
    return ORIGIN + "/" + program().source().fileName();
  }
}
