package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Strips the types within functions, classes and expressions. In JavaScript it takes nothing. */
final class TypeRules extends Rules {
  private static final Set<String> MODIFIERS =
      TypeScanner.words("override private protected public readonly");
  private static final Set<String> AFTER_OPTIONAL_MARK = TypeScanner.words(": , ) =");
  private static final Set<String> OPERATOR_WORDS = TypeScanner.words("as in instanceof satisfies");
  private static final Set<String> OPERAND_OPENERS = TypeScanner.words("[ { ! ~ ++ --");

  /** A colon that was taken to begin an arrow's return type, and how many brackets were open. */
  private record Guess(int colon, int brackets) {}

  private final TypeScanner scanner;
  private final Deque<Guess> guesses = new ArrayDeque<>();
  private final Set<Integer> wrongGuesses = new HashSet<>();

  TypeRules(Grammar grammar) {
    super(grammar);
    scanner = new TypeScanner(tokens);
  }

  private boolean at(String symbol) {
    return state.isTypeScript() && tokens.at(symbol);
  }

  private void strip(Runnable rule) {
    scanner.restart();
    rule.run();
    tokens.stripTo(scanner.end());
  }

  private boolean stripIf(BooleanSupplier rule) {
    scanner.restart();
    boolean found = scanner.attempt(rule);
    if (found) {
      tokens.stripTo(scanner.end());
    }
    return found;
  }

  /** The {@code ?} of what is optional, or the {@code !} of what is surely assigned. */
  void mark(String mark) {
    if (at(mark) && !tokens.onNewLine()) {
      strip(scanner::next);
    }
  }

  void annotation() {
    if (at(":")) {
      strip(scanner::annotation);
    }
  }

  void returnType() {
    if (at(":")) {
      strip(scanner::returnAnnotation);
    }
  }

  void typeParameters() {
    if (at("<")) {
      strip(scanner::typeParameters);
    }
  }

  void thisParameter() {
    if (at("this")) {
      strip(
          () -> {
            scanner.next();
            scanner.annotation();
            if (!scanner.at(")")) {
              scanner.expect(",");
            }
          });
    }
  }

  /** A parameter's name or pattern, and its type. */
  Pattern parameter() {
    if (atModifier() && (tokens.peek().isName() || tokens.peek().is("{"))) {
      throw SyntaxException.notStrippable(
          SyntaxException.Kind.PARAMETER_PROPERTY,
          "parameter property",
          tokens.here().through(tokens.peek().span()));
    }
    Pattern target = grammar.patterns.target();
    mark("?");
    annotation();
    return target;
  }

  private boolean atModifier() {
    return state.isTypeScript() && MODIFIERS.contains(tokens.current().symbol());
  }

  void memberModifiers() {
    while (atModifier()) {
      if (!stripIf(() -> scanner.beforeKey() && scanner.eat(tokens.current().value()))) {
        return;
      }
    }
  }

  /** An overload, an index signature, or a member that is abstract or only declared. */
  boolean memberWithoutCode() {
    return state.isTypeScript()
        && stripIf(
            () -> {
              if (!scanner.member()) {
                return false;
              } else if (scanner.eat("=")) {
                scanner.type();
              }
              scanner.semicolon();
              return true;
            });
  }

  boolean atClassTypes() {
    return at("<") || at("implements");
  }

  /** What stands between a class's parent and its body. */
  void heritage() {
    if (at("<")) {
      strip(scanner::typeArguments);
    }
    if (at("implements")) {
      strip(
          () -> {
            do {
              scanner.next();
              scanner.reference();
            } while (scanner.at(","));
          });
    }
  }

  /** Node runs the text that is left, so these bind as tightly as a blank does. */
  void assertions() {
    while ((at("as") || at("satisfies")) && !tokens.onNewLine()) {
      strip(
          () -> {
            scanner.next();
            scanner.type();
          });
    }
  }

  /** Takes a {@code !} or type arguments after an operand, and tells whether there were any. */
  boolean suffix() {
    if (at("!") && !tokens.onNewLine()) {
      strip(scanner::next);
      return true;
    }
    return (at("<") || at("<<"))
        && stripIf(
            () -> {
              scanner.typeArguments();
              return mayFollowTypeArguments(scanner.current());
            });
  }

  /** TypeScript's rule for telling {@code f<T>(x)} from {@code a < b > c}. */
  private boolean mayFollowTypeArguments(Token next) {
    String symbol = next.symbol();
    if (next.is("+")
        || next.is("-")
        || next.is("<")
        || symbol.startsWith(">")
        || (symbol.startsWith("=") && next.span().start() == scanner.end())) {
      return false;
    }
    return scanner.onNewLine()
        || switch (next.type()) {
          case PUNCTUATOR -> !OPERAND_OPENERS.contains(symbol);
          case NAME -> OPERATOR_WORDS.contains(symbol);
          default -> next.isTemplate() || next.type() == Token.Type.END;
        };
  }

  /** Strips the type parameters of {@code async <T>(…) =>}, which are still ahead. */
  void asyncTypeParameters() {
    if (at("async") && tokens.peek().is("<")) {
      scanner.restart();
      scanner.next();
      if (scanner.attempt(this::typeParametersOfArrow)) {
        tokens.stripAhead(tokens.peek().span().start(), scanner.end());
      }
    }
  }

  private boolean typeParametersOfArrow() {
    scanner.typeParameters();
    return scanner.at("(");
  }

  /** An expression that begins with {@code <} is a generic arrow, or an assertion. */
  Expression genericArrowHead() {
    Span start = tokens.here();
    if (!state.isTypeScript()) {
      throw tokens.unexpected();
    } else if (stripIf(this::typeParametersOfArrow)) {
      Expression head = grammar.primaries.primary();
      if (tokens.at("=>")) {
        return head;
      }
    } else {
      strip(scanner::typeArguments);
    }
    throw new SyntaxException(
        SyntaxException.Kind.ANGLE_BRACKET_ASSERTION,
        "The angle-bracket syntax for type assertions, `<T>expr`, is not supported in type strip"
            + " mode. Instead, use the 'as' syntax: `expr as T`.",
        tokens.since(start),
        SyntaxException.UNSUPPORTED_TYPESCRIPT);
  }

  /** Whether a question mark here makes a parameter optional, and begins no conditional. */
  boolean atOptionalMark() {
    return at("?") && AFTER_OPTIONAL_MARK.contains(tokens.peek().symbol());
  }

  /**
   * Takes the type and default value of an item in brackets, which only an arrow may then follow.
   */
  Expression arrowParameter(Expression item) {
    if (!at("?") && !at(":")) {
      return item;
    }
    Token first = tokens.current();
    mark("?");
    annotation();
    Expression parameter = item;
    if (tokens.eat("=")) {
      Pattern target = grammar.patterns.assigned(item, item.span(), CommonErrors.MALFORMED_ARROW);
      Expression fallback = grammar.assignments.assignment();
      parameter = new Expression.Assignment(tokens.since(item.span()), target, fallback);
    }
    requireArrow(first);
    return parameter;
  }

  /** Whether the bracket here may close an arrow's parameters, though they are no expression. */
  boolean closesArrowHead(Token culprit) {
    if (at(")") && tokens.peek().is(":")) {
      requireArrow(culprit);
      return true;
    }
    return tokens.at(")") && tokens.peek().is("=>");
  }

  private void requireArrow(Token culprit) {
    grammar.cover.faultUnlessPattern(culprit.span(), CommonErrors.unexpected(culprit, false));
  }

  /** Whether an arrow follows the items in brackets, once any return type is taken. */
  boolean atArrowAfter(List<Expression> items) {
    int colon = tokens.here().start();
    if (at(":")
        && !wrongGuesses.contains(colon)
        && items.stream().allMatch(this::mayBeParameter)
        && stripIf(
            () -> {
              scanner.returnAnnotation();
              return scanner.at("=>");
            })) {
      guesses.push(new Guess(colon, tokens.openBrackets()));
    }
    return tokens.at("=>");
  }

  private boolean mayBeParameter(Expression item) {
    return item instanceof Expression.Identifier
        || item instanceof Expression.Assignment
        || item instanceof Expression.Spread
        || grammar.cover.mayBecomePattern(item);
  }

  /**
   * In {@code a ? (b) : c => d} the colon proves to be the conditional's only when no other comes.
   * Tells whether the branch that began at the token took such a colon, and is to be read again.
   */
  boolean retractReturnType(Token branch) {
    int wrong = -1;
    while (!guesses.isEmpty() && guesses.element().colon > branch.span().start()) {
      Guess guess = guesses.pop();
      wrong = guess.brackets == tokens.openBrackets() ? guess.colon : wrong;
    }
    return wrong >= 0 && wrongGuesses.add(wrong);
  }
}
