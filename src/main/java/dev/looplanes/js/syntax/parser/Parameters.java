package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.BoundNames;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Pattern;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A function's parameters, or the elements of an array pattern. */
record Parameters(List<Pattern> positional, @Nullable Pattern rest) {
  List<Pattern> all() {
    return Stream.concat(positional.stream(), Stream.ofNullable(rest)).toList();
  }

  List<Expression.Identifier> names() {
    return all().stream().flatMap(parameter -> BoundNames.of(parameter).stream()).toList();
  }

  boolean areSimple() {
    return rest == null && positional.stream().allMatch(Expression.Identifier.class::isInstance);
  }
}
