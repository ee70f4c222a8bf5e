package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.BoundNames;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.ObjectMember;
import dev.looplanes.js.syntax.Pattern;
import java.util.ArrayList;
import java.util.List;

/** Turns expressions into the patterns that they proved to be. */
final class Reinterpretation {
  private final Cover cover;
  private final NameRules names;

  Reinterpretation(Grammar grammar) {
    this.cover = grammar.cover;
    this.names = grammar.names;
  }

  Parameters parameters(List<Expression> items) {
    Parameters parameters = list(items, CommonErrors.REST_PARAMETER_NOT_LAST);
    parameters.all().forEach(parameter -> BoundNames.forEachTarget(parameter, this::checkBinding));
    return parameters;
  }

  private void checkBinding(Expression target) {
    if (!(target instanceof Expression.Identifier)) {
      throw CommonErrors.at(target.span(), CommonErrors.PROPERTY_IN_DECLARATION);
    } else if (cover.isParenthesized(target)) {
      throw CommonErrors.at(target.span(), CommonErrors.INVALID_DESTRUCTURING);
    }
  }

  Pattern target(Expression expression) {
    if (cover.mayBecomePattern(expression)) {
      if (expression instanceof Expression.ArrayLiteral array) {
        Parameters list = list(array.elements(), CommonErrors.REST_NOT_LAST);
        return new Pattern.OfArray(array.span(), list.positional(), list.rest());
      }
      return object((Expression.ObjectLiteral) expression);
    } else if (expression instanceof Expression.Identifier name) {
      names.checkAssignable(name);
    }
    if (expression instanceof Pattern reference) {
      return reference;
    }
    throw CommonErrors.at(expression.span(), CommonErrors.INVALID_DESTRUCTURING);
  }

  private Pattern element(Expression expression) {
    return expression instanceof Expression.Assignment defaulted
            && !cover.isParenthesized(defaulted)
        ? new Pattern.Defaulted(defaulted.span(), defaulted.target(), defaulted.value())
        : target(expression);
  }

  private Parameters list(List<Expression> items, String whenRestIsNotLast) {
    List<Pattern> elements = new ArrayList<>();
    Pattern rest = null;
    for (Expression item : items) {
      if (!(item instanceof Expression.Spread spread)) {
        elements.add(element(item));
      } else if (cover.hasCommaAfter(spread.source())) {
        throw CommonErrors.at(spread.span(), whenRestIsNotLast);
      } else {
        rest = target(spread.source());
      }
    }
    return new Parameters(List.copyOf(elements), rest);
  }

  private Pattern object(Expression.ObjectLiteral object) {
    List<Pattern.Entry> entries = new ArrayList<>();
    Pattern rest = null;
    for (ObjectMember member : object.members()) {
      if (member instanceof ObjectMember.Entry entry) {
        entries.add(new Pattern.Entry(entry.key(), element(entry.value())));
      } else if (member instanceof ObjectMember.Prototype prototype) {
        entries.add(new Pattern.Entry(new Key.Named("__proto__"), element(prototype.value())));
      } else if (member instanceof ObjectMember.Copy copy) {
        rest = objectRest(copy.source());
      } else if (member instanceof ObjectMember.Method method) {
        throw CommonErrors.at(method.function().span(), CommonErrors.INVALID_DESTRUCTURING);
      }
    }
    return new Pattern.OfObject(object.span(), List.copyOf(entries), rest);
  }

  private Pattern objectRest(Expression source) {
    if (!(source instanceof Pattern)) {
      throw CommonErrors.at(
          source.span(),
          "`...` must be followed by an assignable reference in assignment contexts");
    } else if (cover.hasCommaAfter(source)) {
      throw CommonErrors.at(source.span(), CommonErrors.REST_NOT_LAST);
    }
    return target(source);
  }
}
