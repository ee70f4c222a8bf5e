package dev.looplanes.js.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the variables that a pattern stores into. */
public final class BoundNames {
  private BoundNames() {}

  /** The names in source order, with any repeats. */
  public static List<Expression.Identifier> of(Pattern pattern) {
    List<Expression.Identifier> names = new ArrayList<>();
    forEachTarget(
        pattern,
        target -> {
          if (target instanceof Expression.Identifier name) {
            names.add(name);
          }
        });
    return names;
  }

  /** Visits each variable or property that the pattern stores into. */
  public static void forEachTarget(@Nullable Pattern pattern, Consumer<Expression> action) {
    if (pattern instanceof Pattern.Defaulted defaulted) {
      forEachTarget(defaulted.target(), action);
    } else if (pattern instanceof Pattern.OfArray array) {
      array.elements().forEach(element -> forEachTarget(element, action));
      forEachTarget(array.rest(), action);
    } else if (pattern instanceof Pattern.OfObject object) {
      object.entries().forEach(entry -> forEachTarget(entry.target(), action));
      forEachTarget(object.rest(), action);
    } else if (pattern instanceof Expression target && !(target instanceof Expression.Hole)) {
      action.accept(target);
    }
  }
}
