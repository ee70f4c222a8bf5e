package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.ClassNode;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.NumberScanner;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The expressions that need no operator: names, simple literals, templates and parentheses. */
final class PrimaryRules extends Rules {

  PrimaryRules(Grammar grammar) {
    super(grammar);
  }

  Expression primary() {
    return switch (tokens.current().type()) {
      case NUMBER, BIGINT -> number();
      case STRING -> string();
      case TEMPLATE_PIECE, TEMPLATE_END -> template();
      default -> wordOrBracket();
    };
  }

  private Expression wordOrBracket() {
    if (grammar.functions.atFunction()) {
      FunctionNode function = grammar.functions.expression();
      return new Expression.FunctionExpression(function.span(), function);
    }
    return switch (tokens.current().symbol()) {
      case "(" -> parenthesizedOrArrowHead();
      case "<" -> grammar.types.genericArrowHead();
      case "[" -> grammar.literals.array();
      case "{" -> grammar.literals.object();
      case "/", "/=" -> regex();
      case "this" -> new Expression.This(tokens.next().span());
      case "null" -> new Expression.NullLiteral(tokens.next().span());
      case "true", "false" ->
          new Expression.BooleanLiteral(tokens.here(), tokens.next().is("true"));
      case "class" -> {
        ClassNode definition = grammar.classes.expression();
        yield new Expression.ClassExpression(definition.span(), definition);
      }
      case "export" -> {
        grammar.calls.requireModule(
            CommonErrors.unexpected(tokens.current(), false), tokens.here());
        throw tokens.unexpected();
      }
      default -> atAsyncArrow() ? asyncArrowHead() : names.identifier();
    };
  }

  private boolean atAsyncArrow() {
    // `for await (async of list)` is the one place where a name follows a variable called async.
    return tokens.atModifier(
        "async",
        next -> names.isIdentifier(next) && (!next.is("of") || tokens.after(next).is("=>")));
  }

  private Expression asyncArrowHead() {
    Span start = tokens.next().span();
    Expression parameter = names.identifier();
    if (!tokens.at("=>")) {
      throw tokens.unexpected(tokens.previous());
    }
    return grammar.assignments.arrowHead(start, List.of(parameter), true);
  }

  Expression number() {
    Token number = literal();
    if (number.type() == Token.Type.NUMBER) {
      return new Expression.NumberLiteral(number.span(), NumberScanner.doubleValue(number));
    }
    return NumberScanner.bigIntLiteral(number);
  }

  Expression.StringLiteral string() {
    Token string = literal();
    return new Expression.StringLiteral(string.span(), string.value());
  }

  private Token literal() {
    Token token = tokens.next();
    if (state.isStrict() && token.fault() != null) {
      throw token.fault();
    }
    return token;
  }

  private Expression regex() {
    tokens.rereadAsRegex();
    Token regex = tokens.next();
    int closingSlash = regex.value().lastIndexOf('/');
    String flags = regex.value().substring(closingSlash + 1);
    if (!flags.matches("[dgimsuvy]*")
        || flags.chars().distinct().count() < flags.length()
        || (flags.contains("u") && flags.contains("v"))) {
      throw CommonErrors.at(
          tokens.span(regex.span().end() - flags.length(), regex.span().end()),
          "Invalid regular expression flags");
    }
    return new Expression.RegExpLiteral(
        regex.span(), regex.value().substring(1, closingSlash), flags);
  }

  private Expression template() {
    Span start = tokens.here();
    List<Expression> values = new ArrayList<>();
    List<Token> pieces = templatePieces(values);
    for (Token piece : pieces) {
      if (piece.fault() != null) {
        throw piece.fault();
      }
    }
    return new Expression.Template(
        tokens.since(start), pieces.stream().map(Token::value).toList(), List.copyOf(values));
  }

  Expression taggedTemplate(Span start, Expression tag) {
    List<Expression> values = new ArrayList<>();
    List<Token> pieces = templatePieces(values);
    return new Expression.TaggedTemplate(
        tokens.since(start),
        tag,
        pieces.stream()
            .map(p -> Optional.of(p.value()).filter(unused -> p.fault() == null))
            .toList(),
        pieces.stream().map(this::rawText).toList(),
        List.copyOf(values));
  }

  private List<Token> templatePieces(List<Expression> values) {
    List<Token> pieces = new ArrayList<>(List.of(tokens.next()));
    while (tokens.previous().type() == Token.Type.TEMPLATE_PIECE) {
      Expression value = grammar.assignments.expression();
      if (!tokens.at("}")) {
        throw tokens.stuck("Missing } in template expression", tokens.previous().span());
      }
      values.add(value);
      tokens.rereadAsTemplate(pieces.get(0).span());
      pieces.add(tokens.next());
    }
    return pieces;
  }

  private String rawText(Token piece) {
    String text = grammar.source.textOf(piece.span());
    return text.substring(1, text.length() - (piece.type() == Token.Type.TEMPLATE_END ? 1 : 2));
  }

  private Expression parenthesizedOrArrowHead() {
    Span start = tokens.next().span();
    Span first = tokens.here();
    List<Expression> items = new ArrayList<>();
    do {
      if (grammar.types.closesArrowHead(tokens.current())) {
        break;
      }
      items.add(
          tokens.at("...")
              ? restParameter()
              : grammar.types.arrowParameter(grammar.literals.element()));
    } while (tokens.eat(","));
    Span inside = tokens.since(first);
    tokens.expect(")");
    if (grammar.types.atArrowAfter(items)) {
      return grammar.assignments.arrowHead(start, items, false);
    }
    grammar.cover.requireExpression(start);
    Expression result =
        items.size() == 1 ? items.get(0) : new Expression.Sequence(inside, List.copyOf(items));
    grammar.cover.noteParenthesized(result);
    return result;
  }

  private Expression restParameter() {
    Token dots = tokens.current();
    Expression rest = grammar.literals.element();
    grammar.types.annotation();
    if (tokens.at(",")) {
      throw CommonErrors.at(rest.span(), CommonErrors.REST_PARAMETER_NOT_LAST);
    } else if (!grammar.types.closesArrowHead(dots)) {
      throw tokens.stuck("Unexpected token '...'", dots.span());
    }
    return rest;
  }
}
