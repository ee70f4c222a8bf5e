package dev.looplanes.trace;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;

/** One of the program's own files, and how it was loaded. */
public record ProgramFile(Source source, ModuleSystem moduleSystem) {}
