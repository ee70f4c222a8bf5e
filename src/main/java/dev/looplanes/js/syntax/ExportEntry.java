package dev.looplanes.js.syntax;

import org.jspecify.annotations.Nullable;

/**
 * One thing that an ES module exports.
 *
 * @param name absent for {@code export *}
 * @param binding its own variable, or the other module's export; absent for all of that module
 * @param from the request for the other module, if there is one
 */
public record ExportEntry(
    Span span, @Nullable String name, @Nullable String binding, Statement.@Nullable Import from) {}
