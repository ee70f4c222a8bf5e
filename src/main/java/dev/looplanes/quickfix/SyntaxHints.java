package dev.looplanes.quickfix;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.parser.Parser;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Hint;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names the cause of a syntax error, with a fix where one is plain. */
public final class SyntaxHints {
  private SyntaxHints() {}

  public static @Nullable Hint forSyntax(
      Environment runtime, Source source, SyntaxException error) {
    String text = source.textOf(error.span());
    boolean wasStripped = runtime.stripsTypes() && (source.isTypeScript() || source.isPasted());
    if (error.kind() == SyntaxException.Kind.GENERAL
        && text.equals("@")
        && isDecorated(source, error.span())) {
      return new Hint(Hint.Kind.DECORATOR, text);
    }
    if (!wasStripped && Parser.isDueToTypes(source, error)) {
      return runtime.stripsTypes()
          ? new Hint(Hint.Kind.TYPES_IN_JAVASCRIPT, source.fileName())
          : new Hint(Hint.Kind.TYPES_NOT_STRIPPED, runtime.product());
    }
    if (!runtime.hasEsModules() && error.kind() == SyntaxException.Kind.MODULE_SYNTAX) {
      return new Hint(Hint.Kind.NO_ES_MODULES, text, ModuleFixes.toCommonJs(source));
    }
    if (!runtime.hasEsModules() && error.kind() == SyntaxException.Kind.TOP_LEVEL_AWAIT) {
      return new Hint(Hint.Kind.NO_ES_MODULES, "await");
    }
    return switch (error.kind()) {
      case UNCLOSED ->
          new Hint(
              Hint.Kind.UNCLOSED,
              text.isEmpty() || text.length() > 2
                  ? source
                      .text()
                      .substring(
                          error.span().start(),
                          Math.min(error.span().start() + 1, source.text().length()))
                  : text);
      case CURLY_QUOTE ->
          new Hint(Hint.Kind.CURLY_QUOTE, text, PasteFixes.straightenQuotes(source));
      case INVISIBLE_CHARACTER -> PasteFixes.invisibleAt(source, error.span().start());
      case MARKDOWN_FENCE ->
          new Hint(Hint.Kind.MARKDOWN_FENCE, text, PasteFixes.removeFences(source));
      case MODULE_SYNTAX ->
          new Hint(
              Hint.Kind.MODULE_SYNTAX_IN_COMMONJS,
              text,
              runtime == Environment.BROWSER ? List.of() : ModuleFixes.toCommonJs(source));
      case TOP_LEVEL_AWAIT -> new Hint(Hint.Kind.TOP_LEVEL_AWAIT_IN_COMMONJS, "await");
      case AWAIT_OUTSIDE_ASYNC -> new Hint(Hint.Kind.AWAIT_OUTSIDE_ASYNC, "await");
      case ENUM -> new Hint(Hint.Kind.ENUM, "");
      case PARAMETER_PROPERTY -> new Hint(Hint.Kind.PARAMETER_PROPERTY, "");
      case NAMESPACE -> new Hint(Hint.Kind.NAMESPACE, "");
      case MODULE_ASSIGNMENT -> new Hint(Hint.Kind.MODULE_ASSIGNMENT, "");
      case ANGLE_BRACKET_ASSERTION -> new Hint(Hint.Kind.ANGLE_BRACKET_ASSERTION, "");
      case GENERAL -> PasteFixes.forSyntax(source, error.span()).orElse(null);
      case REDECLARED_MODULE_VARIABLE, UNSUPPORTED, NESTED_TOO_DEEPLY -> null;
    };
  }

  /** An at sign within a word is more likely an address that has lost its quotes. */
  private static boolean isDecorated(Source source, Span sign) {
    String text = source.text();
    return (sign.start() == 0 || !Character.isLetterOrDigit(text.charAt(sign.start() - 1)))
        && sign.end() < text.length()
        && Character.isLetter(text.charAt(sign.end()));
  }
}
