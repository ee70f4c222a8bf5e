package dev.looplanes.js.syntax;

import java.util.List;

/** A whole file, parsed. */
public record Program(
    Span span,
    Source source,
    ModuleSystem moduleSystem,
    List<Statement> body,
    List<ExportEntry> exports,
    boolean isStrict,
    StrippedTypes types)
    implements Node {}
