package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.lexer.ReservedWords;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Finds where a type ends. It reads ahead of the parser and builds nothing, so a wrong guess leaves
 * nothing to undo.
 */
final class TypeScanner {
  private static final Set<String> KEYWORD_TYPES =
      words(
          "any bigint boolean const false never null number object string symbol this true"
              + " undefined unknown void");
  private static final Set<String> MEMBER_MODIFIERS =
      words("abstract async declare get override private protected public readonly set static");
  private static final Set<String> TYPE_OPERATORS = words("keyof readonly unique");
  private static final Set<String> AFTER_PARAMETER_NAME = words(": , ? =");

  private final Tokens tokens;

  /** Where a {@code <} opens no type arguments, lest {@code a < b, a < b, …} take square time. */
  private final Set<Integer> comparisons = new HashSet<>();

  private Token current;
  private Token taken;
  private int depth;

  TypeScanner(Tokens tokens) {
    this.tokens = tokens;
    this.current = tokens.current();
    this.taken = tokens.previous();
  }

  static Set<String> words(String list) {
    return Set.of(list.split(" ", -1));
  }

  /** Goes back to the parser's place. */
  void restart() {
    current = tokens.current();
    taken = tokens.previous();
    depth = 0;
  }

  /** Whether the rule reads without a fault, and agrees. If not, nothing is taken. */
  boolean attempt(BooleanSupplier rule) {
    Token first = current;
    Token before = taken;
    int outer = depth;
    try {
      if (rule.getAsBoolean()) {
        return true;
      }
    } catch (SyntaxException wrongGuess) {
      tokens.chargeRereading(0);
    }
    current = first;
    taken = before;
    depth = outer;
    return false;
  }

  Token current() {
    return current;
  }

  /** The end of the last token taken. */
  int end() {
    return taken.span().end();
  }

  Token peek() {
    return tokens.after(current);
  }

  boolean at(String symbol) {
    return current.is(symbol);
  }

  boolean onNewLine() {
    return !tokens.onSameLine(taken, current);
  }

  /** Whether a name follows the current token on its line. */
  boolean beforeName() {
    Token next = peek();
    return next.isName()
        && !ReservedWords.isReserved(next.value())
        && tokens.onSameLine(current, next);
  }

  void next() {
    if (current.type() == Token.Type.END || current.type() == Token.Type.ILLEGAL) {
      throw unexpected();
    }
    taken = current;
    current = peek();
    tokens.chargeRereading(current.span().end() - end());
  }

  boolean eat(String symbol) {
    boolean found = at(symbol);
    if (found) {
      next();
    }
    return found;
  }

  void expect(String symbol) {
    if (!eat(symbol)) {
      throw unexpected();
    }
  }

  void expect(Token.Type type) {
    if (current.type() != type) {
      throw unexpected();
    }
    next();
  }

  void semicolon() {
    if (!eat(";") && !at("}") && current.type() != Token.Type.END && !onNewLine()) {
      throw unexpected();
    }
  }

  private SyntaxException unexpected() {
    return current.type() == Token.Type.ILLEGAL && current.fault() != null
        ? current.fault()
        : CommonErrors.at(current.span(), CommonErrors.unexpected(current, false));
  }

  void nested(Runnable rule) {
    if (++depth > Nesting.MAX_BRACKETS) {
      throw Nesting.tooDeep(current.span());
    }
    rule.run();
    depth--;
  }

  /** Takes one angle bracket, though the lexer has read it as the start of an operator. */
  private void angle(String bracket) {
    if (current.symbol().startsWith(bracket)) {
      int start = current.span().start();
      current = new Token(Token.Type.PUNCTUATOR, bracket, current.span().endingAt(start + 1));
    }
    expect(bracket);
  }

  void type() {
    type(true);
  }

  private void type(boolean mayBeConditional) {
    nested(
        () -> {
          eat("|");
          do {
            eat("&");
            operand(mayBeConditional);
          } while (eat("|") || at("&"));
          if (mayBeConditional && !onNewLine() && eat("extends")) {
            type(false);
            expect("?");
            type();
            expect(":");
            type();
          }
        });
  }

  private void operand(boolean mayBeConditional) {
    while (TYPE_OPERATORS.contains(current.symbol())) {
      next();
    }
    if (at("abstract") && peek().is("new")) {
      next();
    }
    if (eat("new") || at("<") || atFunctionType()) {
      parameters();
      expect("=>");
      returnType(mayBeConditional || !at("infer"));
    } else if (at("infer") && beforeName()) {
      next();
      next();
      // Before a question mark, `extends` belongs to a conditional type.
      attempt(
          () -> {
            boolean isConstrained = eat("extends");
            if (isConstrained) {
              type(false);
            }
            return isConstrained && !(mayBeConditional && at("?"));
          });
    } else {
      primary();
      while (!onNewLine() && eat("[")) {
        if (!at("]")) {
          type();
        }
        expect("]");
      }
    }
  }

  private boolean atFunctionType() {
    if (!at("(")) {
      return false;
    }
    Token first = current;
    Token before = taken;
    boolean found =
        attempt(
            () -> {
              next();
              if (at(")") || at("...")) {
                return true;
              }
              binding();
              return AFTER_PARAMETER_NAME.contains(current.symbol()) || (eat(")") && at("=>"));
            });
    current = first;
    taken = before;
    return found;
  }

  private void primary() {
    switch (current.type()) {
      case STRING, NUMBER, BIGINT -> next();
      case TEMPLATE_PIECE, TEMPLATE_END -> template(this::type);
      case NAME -> reference();
      default -> {
        if (at("{")) {
          members();
        } else if (eat("[")) {
          list("]", this::tupleElement);
        } else if (eat("-")) {
          expect(current.type() == Token.Type.BIGINT ? Token.Type.BIGINT : Token.Type.NUMBER);
        } else {
          expect("(");
          type();
          expect(")");
        }
      }
    }
  }

  private void template(Runnable substitution) {
    while (current.type() == Token.Type.TEMPLATE_PIECE) {
      next();
      substitution.run();
      if (!at("}")) {
        throw unexpected();
      }
      current = tokens.templateAt(current);
    }
    next();
  }

  void reference() {
    boolean isQuery = eat("typeof");
    if (eat("import")) {
      brackets("(");
    } else if (!isQuery && KEYWORD_TYPES.contains(current.symbol())) {
      next();
      return;
    } else if (!isQuery && ReservedWords.isReserved(current.symbol())) {
      throw unexpected();
    } else {
      expect(Token.Type.NAME);
    }
    while (eat(".")) {
      expect(isQuery && !current.isName() ? Token.Type.PRIVATE_NAME : Token.Type.NAME);
    }
    if (!onNewLine() && (at("<") || at("<<"))) {
      typeArguments();
    }
  }

  private void tupleElement() {
    eat("...");
    if (current.isName() && (peek().is(":") || (peek().is("?") && tokens.after(peek()).is(":")))) {
      next();
      eat("?");
      next();
    }
    type();
    eat("?");
  }

  private void list(String closer, Runnable item) {
    while (!eat(closer)) {
      item.run();
      if (!at(closer)) {
        expect(",");
      }
    }
  }

  void typeArguments() {
    int start = current.span().start();
    if (!comparisons.add(start)) {
      throw unexpected();
    }
    angleList(this::type);
    comparisons.remove(start);
  }

  /** Takes nothing if there are none. */
  void typeParameters() {
    if (at("<")) {
      angleList(this::typeParameter);
    }
  }

  private void angleList(Runnable item) {
    angle("<");
    do {
      item.run();
    } while (eat(",") && !current.symbol().startsWith(">"));
    angle(">");
  }

  private void typeParameter() {
    while ((at("const") || at("in") || at("out")) && beforeName()) {
      next();
    }
    expect(Token.Type.NAME);
    if (eat("extends")) {
      type();
    }
    if (eat("=")) {
      type();
    }
  }

  /** Takes nothing if there is none. */
  void annotation() {
    if (eat(":")) {
      type();
    }
  }

  /** Takes nothing if there is none. */
  void returnAnnotation() {
    if (eat(":")) {
      returnType(true);
    }
  }

  private void returnType(boolean mayBeConditional) {
    boolean asserts = at("asserts") && (beforeName() || peek().is("this")) && !peek().is("is");
    if (asserts) {
      next();
    }
    if (current.isName() && peek().is("is") && beforeName()) {
      next();
      next();
    } else if (asserts) {
      next();
      return;
    }
    type(mayBeConditional);
  }

  /** All of a function that has no body, from after its name. */
  void signature() {
    parameters();
    returnAnnotation();
  }

  private void parameters() {
    typeParameters();
    expect("(");
    list(
        ")",
        () -> {
          eat("...");
          binding();
          eat("?");
          annotation();
        });
  }

  void binding() {
    if (at("{") || at("[")) {
      brackets(current.value());
    } else {
      expect(Token.Type.NAME);
    }
  }

  /** Takes a pair of brackets, whatever they hold. */
  void brackets(String opener) {
    expect(opener);
    nested(this::untilCloser);
    expect(opener.equals("(") ? ")" : opener.equals("[") ? "]" : "}");
  }

  private void untilCloser() {
    while (!at(")") && !at("]") && !at("}")) {
      if (at("(") || at("[") || at("{")) {
        brackets(current.value());
      } else {
        template(() -> nested(this::untilCloser));
      }
    }
  }

  /** The body of an interface, or an object or mapped type. */
  void members() {
    expect("{");
    while (!eat("}")) {
      member();
      if (!eat(",")) {
        semicolon();
      }
    }
  }

  /** Takes a member up to its value or body, and tells whether a class keeps nothing of it. */
  boolean member() {
    boolean isOnlyAType = false;
    sign();
    while (MEMBER_MODIFIERS.contains(current.symbol()) && beforeKey()) {
      isOnlyAType |= at("declare") || at("abstract");
      next();
    }
    eat("*");
    if (at("[")) {
      isOnlyAType |= bracketedKey();
    } else if (LiteralRules.startsKey(current)) {
      next();
    } else if (!at("(") && !at("<")) {
      throw unexpected();
    }
    sign();
    eat("?");
    if (at("(") || at("<")) {
      signature();
      return !at("{");
    }
    annotation();
    return isOnlyAType;
  }

  boolean beforeKey() {
    Token next = peek();
    return (LiteralRules.startsKey(next) || next.is("*")) && tokens.onSameLine(current, next);
  }

  private void sign() {
    if (at("+") || at("-")) {
      next();
    }
  }

  /** Tells whether it is an index signature. */
  private boolean bracketedKey() {
    Token afterName = tokens.after(peek());
    if (!peek().isName() || !(afterName.is(":") || afterName.is("in"))) {
      brackets("[");
      return false;
    }
    next();
    next();
    next();
    type();
    if (eat("as")) {
      type();
    }
    expect("]");
    return afterName.is(":");
  }
}
