package dev.looplanes.js.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a declaration, parameter or assignment stores into. */
public sealed interface Pattern extends Node
    permits Expression.Identifier,
        Expression.Hole,
        Expression.Member,
        Expression.SuperMember,
        Pattern.OfArray,
        Pattern.OfObject,
        Pattern.Defaulted {
  record OfArray(Span span, List<Pattern> elements, @Nullable Pattern rest) implements Pattern {}

  record OfObject(Span span, List<Entry> entries, @Nullable Pattern rest) implements Pattern {}

  record Defaulted(Span span, Pattern target, Expression fallback) implements Pattern {}

  record Entry(Key key, Pattern target) {}
}
