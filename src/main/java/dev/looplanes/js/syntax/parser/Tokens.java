package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Cancellation;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.StrippedTypes;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.lexer.Characters;
import dev.looplanes.js.syntax.lexer.Lexer;
import dev.looplanes.js.syntax.lexer.Token;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parser's view of the lexer: the current token, one more on request, and open brackets. */
final class Tokens {
  /** How often over the source may be read in telling types from code. It keeps parsing linear. */
  private static final int MOST_READINGS = 16;

  private final String text;
  private final Lexer lexer;
  private final ParseState state;
  private final Nesting nesting = new Nesting();
  private final Deque<Span> openBrackets = new ArrayDeque<>();
  private final BitSet stripped = new BitSet();
  private long reread;
  private Token previous;
  private Token current;
  private @Nullable Token following;

  /** The last {@code await} that was read as a variable's name. */
  private @Nullable Span awaitAsName;

  Tokens(Source source, ParseState state) {
    this.text = source.text();
    this.lexer = new Lexer(source.fileName(), text);
    this.previous = new Token(Token.Type.END, "", new Span(source.fileName(), 0, 0, 1));
    this.state = state;
    this.current = after(previous);
  }

  Token current() {
    return current;
  }

  Token previous() {
    return previous;
  }

  Token peek() {
    if (following == null) {
      following = after(current);
    }
    return following;
  }

  Token after(Token token) {
    Token next = lexer.tokenAt(token.span().end());
    while (next.type() == Token.Type.COMMENT || stripped.get(next.span().start())) {
      if (stripped.get(next.span().start())) {
        next = lexer.tokenAt(stripped.nextClearBit(next.span().start()));
        continue;
      } else if (state.isModule()
          && (next.value().startsWith("<") || next.value().startsWith("-"))) {
        throw CommonErrors.at(next.span(), "HTML comments are not allowed in modules");
      }
      next = lexer.tokenAt(next.span().end());
    }
    return next;
  }

  /** Where the current token is. */
  Span here() {
    return current.span();
  }

  /** From the start to the end of the last token taken. */
  Span since(Span start) {
    return start.through(previous.span());
  }

  Span span(int start, int end) {
    return lexer.span(start, end);
  }

  boolean at(String symbol) {
    return current.is(symbol);
  }

  boolean at(Token.Type type) {
    return current.type() == type;
  }

  boolean eat(String symbol) {
    boolean found = at(symbol);
    if (found) {
      next();
    }
    return found;
  }

  Token expect(String symbol) {
    if (!at(symbol)) {
      throw unexpected();
    }
    return next();
  }

  Token expect(Token.Type type) {
    if (!at(type)) {
      throw unexpected();
    }
    return next();
  }

  /** Takes the current token. */
  Token next() {
    if (at(Token.Type.ILLEGAL) || at(Token.Type.END)) {
      throw unexpected();
    }
    Cancellation.check();
    trackBrackets();
    previous = current;
    moveTo(peek());
    return previous;
  }

  void rereadAsRegex() {
    moveTo(lexer.regexAt(current));
  }

  /** Goes on with the template that began at the given backtick. */
  void rereadAsTemplate(Span opening) {
    openBrackets.pop();
    moveTo(lexer.templateAt(current));
    if (at(Token.Type.ILLEGAL)) {
      throw new SyntaxException(SyntaxException.Kind.UNCLOSED, "Unexpected end of input", opening);
    }
  }

  Token templateAt(Token brace) {
    return lexer.templateAt(brace);
  }

  /** Takes all up to the offset as a type. */
  void stripTo(int end) {
    // The space before `as T` goes with it, so that what is left reads well.
    boolean takesSpace = at("as") || at("satisfies");
    stripped.set(takesSpace ? previous.span().end() : here().start(), end);
    previous = new Token(Token.Type.COMMENT, "", span(end - 1, end));
    moveTo(after(previous));
  }

  /** Makes a stretch that has not been taken yet into blanks. */
  void stripAhead(int start, int end) {
    stripped.set(start, end);
    moveTo(start == here().start() ? after(current) : current);
  }

  StrippedTypes strippedTypes() {
    return new StrippedTypes(stripped);
  }

  boolean hasStrippedTypes() {
    return !stripped.isEmpty();
  }

  /** Goes back to just after a token, since which every bracket has been closed. */
  void rewindTo(Token taken) {
    chargeRereading(here().start() - taken.span().end());
    stripped.clear(taken.span().end(), here().start());
    previous = taken;
    moveTo(after(taken));
  }

  void chargeRereading(int length) {
    Cancellation.check();
    reread += length;
    if (reread > (long) MOST_READINGS * text.length() + Source.MAX_LENGTH) {
      throw Nesting.tooDeep(here());
    }
  }

  int openBrackets() {
    return openBrackets.size();
  }

  boolean onNewLine() {
    return !onSameLine(previous, current);
  }

  boolean onSameLine(Token first, Token second) {
    for (int i = first.span().end(); i < second.span().start(); i++) {
      if (Characters.isLineBreak(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Whether the given word is here, with a token that passes the test after it on its line. */
  boolean atModifier(String word, Predicate<Token> follower) {
    if (!at(word)) {
      return false;
    }
    Token next = peek();
    return onSameLine(current, next) && follower.test(next);
  }

  boolean atStatementEnd() {
    return at(";") || at("}") || at(Token.Type.END) || onNewLine();
  }

  void semicolon() {
    if (eat(";") || atStatementEnd()) {
      return;
    }
    if (previous.span().equals(awaitAsName) && !state.function().isAsync()) {
      throw misplacedAwait(
          "await is only valid in async functions and the top level bodies of modules",
          previous.span());
    }
    throw unexpected();
  }

  <T> T nested(Supplier<T> rule) {
    return nesting.enter(here(), rule);
  }

  void noteAwaitAsName(Span where) {
    awaitAsName = where;
  }

  boolean readAwaitAsNameSince(Span start) {
    return awaitAsName != null && awaitAsName.start() >= start.start();
  }

  SyntaxException misplacedAwait(String message, Span where) {
    return new SyntaxException(
        state.function().has(FunctionContext.Trait.TOP_LEVEL) && !state.isModule()
            ? SyntaxException.Kind.TOP_LEVEL_AWAIT
            : SyntaxException.Kind.AWAIT_OUTSIDE_ASYNC,
        message,
        where);
  }

  SyntaxException unexpected() {
    return at(Token.Type.ILLEGAL) && current.fault() != null
        ? current.fault()
        : stuck(CommonErrors.unexpected(current, state.isStrict()), here());
  }

  SyntaxException unexpected(Token taken) {
    return CommonErrors.at(taken.span(), CommonErrors.unexpected(taken, state.isStrict()));
  }

  /** An error for when the current token cannot come next, with the likely cause as its kind. */
  SyntaxException stuck(String message, Span where) {
    SyntaxException lexical = at(Token.Type.ILLEGAL) ? current.fault() : null;
    if (lexical != null && lexical.kind() != SyntaxException.Kind.GENERAL) {
      return new SyntaxException(lexical.kind(), message, lexical.span());
    } else if (at(Token.Type.END) && !openBrackets.isEmpty()) {
      return new SyntaxException(SyntaxException.Kind.UNCLOSED, message, openBrackets.element());
    } else if (awaitAsName != null && awaitAsName.line() == previous.span().line()) {
      // Node retries a file as a module after these messages only, so `${await x}` stays an error.
      boolean retried = message.startsWith("Unexpected") || message.startsWith("missing )");
      if (retried || !state.function().has(FunctionContext.Trait.TOP_LEVEL)) {
        return misplacedAwait(message, where);
      }
    }
    return CommonErrors.at(where, message);
  }

  private void moveTo(Token token) {
    current = token;
    following = null;
  }

  private void trackBrackets() {
    if (at("(") || at("[") || at("{")) {
      openBrackets.push(here());
    } else if (at(Token.Type.TEMPLATE_PIECE)) {
      openBrackets.push(span(here().end() - 2, here().end()));
    } else if (at(")") || at("]") || at("}")) {
      openBrackets.pop();
    }
    if (openBrackets.size() > Nesting.MAX_BRACKETS) {
      throw Nesting.tooDeep(here());
    }
  }
}
