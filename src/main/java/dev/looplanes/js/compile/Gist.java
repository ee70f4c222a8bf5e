package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Expression.Call;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.StrippedTypes;
import java.math.BigDecimal;
import java.util.stream.Collectors;

/** Short, one-line texts by which a learner recognises their own code. */
public final class Gist {
  static final int LONGEST = 60;

  private Gist() {}

  public static String of(Program program, Span span) {
    String text = program.source().text();
    StrippedTypes types = program.types();
    StringBuilder gist = new StringBuilder();
    for (int i = types.skip(span.start());
        i < span.end() && gist.length() <= LONGEST;
        i = types.skip(i + 1)) {
      char c = text.charAt(i);
      boolean opensBlock = c == '{' && i + 1 < span.end() && text.charAt(i + 1) == '\n';
      int blockEnd = opensBlock ? text.lastIndexOf('}', span.end() - 1) : -1;
      if (blockEnd > i) {
        gist.append("{…}");
        i = blockEnd;
      } else if (!Character.isWhitespace(c)) {
        gist.append(c);
      } else if (!gist.isEmpty() && gist.charAt(gist.length() - 1) != ' ') {
        gist.append(' ');
      }
    }
    String joined =
        gist.length() > LONGEST ? gist.toString() : gist.toString().replace(") .", ").");
    return shorten(joined.endsWith(";") ? joined.substring(0, joined.length() - 1) : joined);
  }

  public static String shorten(String text) {
    if (text.length() <= LONGEST) {
      return text;
    }
    int end = Character.isHighSurrogate(text.charAt(LONGEST - 2)) ? LONGEST - 2 : LONGEST - 1;
    return text.substring(0, end) + "…";
  }

  /** An expression as V8 writes it in "… is not a function". */
  static String ofCallee(Expression expression) {
    // Chains can be thousands of links long, and every link asks for its own text.
    return ofCallee(expression, 12);
  }

  private static String ofCallee(Expression expression, int depth) {
    if (depth == 0) {
      return "…";
    }
    if (expression instanceof Expression.Identifier identifier) {
      return identifier.name();
    }
    if (expression instanceof Expression.Member member) {
      return ofCallee(member.object(), depth - 1)
          + (member.optional() ? "?" : "")
          + ofKey(member.key(), depth - 1);
    }
    if (expression instanceof Expression.SuperMember member) {
      return "(intermediate value)" + ofKey(member.key(), depth - 1);
    }
    if (expression instanceof Call call) {
      return ofCallee(call.callee(), depth - 1) + "(...)";
    }
    if (expression instanceof Expression.OptionalChain chain) {
      return ofCallee(chain.chain(), depth);
    }
    if (expression instanceof Expression.StringLiteral text) {
      return '"' + text.value() + '"';
    }
    if (expression instanceof Expression.NumberLiteral number) {
      return BigDecimal.valueOf(Math.min(number.value(), Double.MAX_VALUE))
          .stripTrailingZeros()
          .toPlainString();
    }
    if (expression instanceof Expression.BooleanLiteral truth) {
      return String.valueOf(truth.value());
    }
    if (expression instanceof Expression.ArrayLiteral array) {
      return array.elements().stream()
          .map(element -> ofCallee(element, depth - 1))
          .collect(Collectors.joining(",", "[", "]"));
    }
    if (expression instanceof Expression.ObjectLiteral object) {
      return "{" + "(intermediate value)".repeat(object.members().size()) + "}";
    }
    if (expression instanceof Expression.NullLiteral) {
      return "null";
    }
    return expression instanceof Expression.This ? "this" : "(intermediate value)";
  }

  private static String ofKey(Key key, int depth) {
    if (key instanceof Key.Computed computed) {
      return computed.expression() instanceof Expression.StringLiteral text
          ? "." + text.value()
          : "[" + ofCallee(computed.expression(), depth) + "]";
    }
    return "." + ObjectCompiler.nameOf(key);
  }
}
