package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Patterns: read directly in declarations, and made from expressions everywhere else. */
final class PatternRules extends Rules {
  PatternRules(Grammar grammar) {
    super(grammar);
  }

  Pattern target() {
    if (tokens.at("[")) {
      return array();
    }
    return tokens.at("{") ? object() : names.binding();
  }

  Pattern withDefault(Pattern target) {
    if (!tokens.eat("=")) {
      return target;
    }
    Expression fallback = grammar.assignments.assignment();
    return new Pattern.Defaulted(tokens.since(target.span()), target, fallback);
  }

  private Pattern array() {
    Span start = tokens.next().span();
    List<Pattern> elements =
        beforeRest("]", () -> tokens.at(",") ? grammar.literals.hole() : inner());
    Pattern rest = rest("]", this::target, CommonErrors.REST_NOT_LAST);
    return new Pattern.OfArray(tokens.since(start), elements, rest);
  }

  private Pattern object() {
    Span start = tokens.next().span();
    List<Pattern.Entry> entries = beforeRest("}", this::entry);
    Pattern rest = rest("}", this::objectRest, CommonErrors.REST_NOT_LAST);
    return new Pattern.OfObject(tokens.since(start), entries, rest);
  }

  private Pattern objectRest() {
    if (tokens.at("{") || tokens.at("[")) {
      throw CommonErrors.at(
          tokens.here(), "`...` must be followed by an identifier in declaration contexts");
    }
    return names.binding();
  }

  /** A target inside a pattern, where an expression would do if this were an assignment. */
  private Pattern inner() {
    if (tokens.at(Token.Type.NUMBER) || tokens.at(Token.Type.STRING)) {
      throw CommonErrors.at(tokens.here(), CommonErrors.INVALID_DESTRUCTURING);
    }
    Pattern target = target();
    if (tokens.at(".")) {
      throw CommonErrors.at(target.span(), CommonErrors.PROPERTY_IN_DECLARATION);
    }
    return withDefault(target);
  }

  private Pattern.Entry entry() {
    Token first = tokens.current();
    Key key = grammar.literals.key();
    if (tokens.eat(":")) {
      return new Pattern.Entry(key, inner());
    }
    Expression.Identifier name = grammar.literals.shorthandName(first);
    names.checkAssignable(name);
    return new Pattern.Entry(key, withDefault(name));
  }

  <T> List<T> beforeRest(String closer, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    while (!tokens.at(closer) && !tokens.at("...")) {
      items.add(item.get());
      if (!tokens.at(closer)) {
        tokens.expect(",");
      }
    }
    return List.copyOf(items);
  }

  /** The rest element, if there is one, and the closing bracket. */
  @Nullable Pattern rest(String closer, Supplier<Pattern> target, String whenNotLast) {
    Span start = tokens.here();
    Pattern rest = tokens.eat("...") ? target.get() : null;
    if (rest != null && tokens.at("=")) {
      throw CommonErrors.at(tokens.here(), "Rest parameter may not have a default initializer");
    } else if (rest != null && tokens.at(",")) {
      throw CommonErrors.at(tokens.since(start), whenNotLast);
    }
    tokens.expect(closer);
    return rest;
  }

  /** The target of {@code =} or of a loop, which was read as an expression. */
  Pattern assigned(Expression left, Span where, String whenInvalid) {
    if (!grammar.cover.mayBecomePattern(left)) {
      checkReference(left, where, whenInvalid);
      return left instanceof Pattern reference ? reference : new Expression.Hole(where);
    }
    grammar.cover.acceptPattern(where);
    return new Reinterpretation(grammar).target(left);
  }

  void checkReference(Expression target, Span where, String whenInvalid) {
    if (target instanceof Expression.Identifier name) {
      names.checkAssignable(name);
    } else if (target instanceof Expression.Call || target instanceof Expression.SuperCall) {
      // For the sake of old pages V8 makes the call and only then throws.
      state.noteUnsupported("assignment to the result of a call", where);
    } else if (!(target instanceof Expression.Member || target instanceof Expression.SuperMember)) {
      throw CommonErrors.at(where, whenInvalid);
    }
  }
}
