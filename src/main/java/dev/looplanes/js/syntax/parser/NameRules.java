package dev.looplanes.js.syntax.parser;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.lexer.ReservedWords;
import dev.looplanes.js.syntax.lexer.Token;

/** Identifiers, and which words may be one where. */
final class NameRules {
  private final Tokens tokens;
  private final ParseState state;

  NameRules(Tokens tokens, ParseState state) {
    this.tokens = tokens;
    this.state = state;
  }

  boolean isIdentifier(Token token) {
    String word = token.value();
    if (!token.isName() || ReservedWords.isReserved(word)) {
      return false;
    } else if (word.equals("await")) {
      return !state.isModule()
          && !state.function().isAsync()
          && !state.function().has(FunctionContext.Trait.STATIC_BLOCK);
    } else if (word.equals("yield") && state.function().isGenerator()) {
      return false;
    }
    return !(state.isStrict() && ReservedWords.isReservedInStrictMode(word));
  }

  Expression.Identifier identifier() {
    if (!isIdentifier(tokens.current())) {
      throw tokens.at("await") && !state.function().isAsync()
          ? tokens.misplacedAwait(CommonErrors.RESERVED_WORD, tokens.here())
          : tokens.unexpected();
    }
    return identifierOf(tokens.next());
  }

  /** For a token that has been taken and is known to be an identifier. */
  Expression.Identifier identifierOf(Token token) {
    if (token.value().equals("await")) {
      tokens.noteAwaitAsName(token.span());
    } else if (token.value().equals("arguments")
        && state.function().has(FunctionContext.Trait.NO_ARGUMENTS)) {
      throw CommonErrors.at(
          token.span(),
          "'arguments' is not allowed in class field initializer or static initialization block");
    }
    return new Expression.Identifier(token.span(), token.value());
  }

  Expression.Identifier binding() {
    Expression.Identifier name = identifier();
    checkAssignable(name);
    return name;
  }

  /** Also run again on a function's names once its body has turned out to be strict. */
  void checkAssignable(Expression.Identifier name) {
    if (state.isStrict() && ReservedWords.isEvalOrArguments(name.name())) {
      throw CommonErrors.at(name.span(), CommonErrors.EVAL_OR_ARGUMENTS);
    } else if (state.isStrict() && ReservedWords.isReservedInStrictMode(name.name())) {
      throw CommonErrors.at(name.span(), CommonErrors.STRICT_RESERVED_WORD);
    }
  }
}
