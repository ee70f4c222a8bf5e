package dev.looplanes.host.node;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.loop.Choices;
import java.util.List;

/**
 * What a process is started with.
 *
 * @param budget the work after which the run stops, in instructions
 */
public record Launch(
    Program program, List<String> arguments, long budget, boolean showInternals, Choices choices) {
  static final String FOLDER = "/app";

  Source source() {
    return program.source();
  }

  boolean isModule() {
    return program.moduleSystem() == ModuleSystem.ES_MODULE;
  }

  String path() {
    return pathOf(source());
  }

  /** How stack traces name the program. */
  String location() {
    return locationOf(source(), program.moduleSystem());
  }

  static String pathOf(Source source) {
    return FOLDER + "/" + source.fileName();
  }

  static String locationOf(Source source, ModuleSystem system) {
    return (system == ModuleSystem.ES_MODULE ? "file://" : "") + pathOf(source);
  }
}
