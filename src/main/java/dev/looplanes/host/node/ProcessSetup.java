package dev.looplanes.host.node;

import dev.looplanes.host.bridge.Compilation;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.recording.Recorder;
import java.util.List;

/**
 * What a process is started with.
 *
 * @param budget the work after which the run stops, in instructions
 */
public record ProcessSetup(
    Environment runtime,
    Compilation compilation,
    ParsedFiles parsed,
    List<String> arguments,
    long budget,
    Recorder.Detail detail,
    Schedule schedule) {
  static final String FOLDER = "/app";

  ProcessSetup forWorker(Compilation script, List<String> argv) {
    return new ProcessSetup(
        runtime, script, parsed, argv, budget, Recorder.Detail.NOTHING, schedule);
  }

  Program program() {
    return compilation.program();
  }

  Source source() {
    return program().source();
  }

  boolean isModule() {
    return program().moduleSystem() == ModuleSystem.ES_MODULE;
  }

  String path() {
    return pathOf(source());
  }

  /** How stack traces name the program. */
  String location() {
    return locationOf(source(), program().moduleSystem());
  }

  static String pathOf(Source source) {
    return ModulePaths.resolve(FOLDER, source.fileName());
  }

  static String locationOf(Source source, ModuleSystem system) {
    return system == ModuleSystem.ES_MODULE ? ModulePaths.urlOf(pathOf(source)) : pathOf(source);
  }
}
