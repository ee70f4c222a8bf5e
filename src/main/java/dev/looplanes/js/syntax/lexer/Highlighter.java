package dev.looplanes.js.syntax.lexer;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.lexer.Highlight.Style;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Colours source from its tokens alone, so that half-typed text is coloured too. */
public final class Highlighter {
  private static final Token NOTHING = new Token(Token.Type.END, "", new Span("", 0, 0, 1));
  private static final int LONGEST_TYPE_ARGUMENTS = 24;
  private static final Set<String> VALUE_WORDS = Set.of("this", "super", "null", "true", "false");
  private static final Set<String> OPERATOR_WORDS = Set.of("as", "from", "in", "instanceof", "of");
  private static final Set<String> STATEMENT_HEADS = Set.of("if", "while", "for", "with");

  private static final Set<String> BUILT_IN_TYPES =
      Set.of(
          "any", "bigint", "boolean", "never", "number", "object", "string", "symbol", "unknown");
  private static final Set<String> BEFORE_TYPE = Set.of(":", "<", "|", "as", "is");
  private static final Set<String> BEFORE_VARIABLE = Set.of("const", "let", "var", "(");

  /** The names of built-in types that this text uses for variables. */
  private final Set<String> variables = new HashSet<>();

  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private final List<Highlight> highlights = new ArrayList<>();

  /** The index of each closing parenthesis by that of its opening one. */
  private final Map<Integer, Integer> closers = new HashMap<>();

  private Highlighter(String text) {
    this.text = text;
  }

  /** The coloured stretches of any text, in order and not overlapping. */
  public static List<Highlight> highlight(String text) {
    Highlighter highlighter = new Highlighter(text);
    highlighter.readTokens();
    for (int i = 0; i < highlighter.tokens.size(); i++) {
      highlighter.colour(i);
    }
    highlighter.highlights.sort(Comparator.comparingInt(Highlight::start));
    return List.copyOf(highlighter.highlights);
  }

  private void readTokens() {
    Lexer lexer = new Lexer("", text);
    Deque<Token> braces = new ArrayDeque<>();
    Deque<Integer> parentheses = new ArrayDeque<>();
    boolean afterValue = false;
    for (Token token = lexer.tokenAt(0);
        token.type() != Token.Type.END;
        token = lexer.tokenAt(token.span().end())) {
      if (token.type() == Token.Type.COMMENT) {
        add(token, Style.COMMENT);
        continue;
      }
      if (!afterValue && (token.is("/") || token.is("/="))) {
        token = lexer.regexAt(token);
      } else if (token.is("}") && !braces.isEmpty() && braces.pop().isTemplate()) {
        token = lexer.templateAt(token);
      }
      int index = tokens.size();
      tokens.add(token);
      afterValue = endsValue(index);
      if (BUILT_IN_TYPES.contains(token.symbol())
          && BEFORE_VARIABLE.contains(at(index - 1).symbol())) {
        variables.add(token.value());
      }
      if (token.is("{") || token.type() == Token.Type.TEMPLATE_PIECE) {
        braces.push(token);
      } else if (token.is("(")) {
        parentheses.push(index);
      } else if (token.is(")") && !parentheses.isEmpty()) {
        int opener = parentheses.pop();
        closers.put(opener, index);
        afterValue = !STATEMENT_HEADS.contains(at(opener - 1).symbol()) || isProperty(opener - 1);
      }
    }
  }

  /** Whether a slash after this token divides. */
  private boolean endsValue(int index) {
    Token token = at(index);
    return switch (token.type()) {
      case NAME -> !isKeyword(index) || VALUE_WORDS.contains(token.value());
      case PUNCTUATOR -> token.is(")") || token.is("]") || token.is("++") || token.is("--");
      default -> token.type() != Token.Type.TEMPLATE_PIECE;
    };
  }

  private void colour(int index) {
    Token token = at(index);
    switch (token.type()) {
      case NUMBER, BIGINT -> add(token, Style.NUMBER);
      case STRING, TEMPLATE_PIECE, TEMPLATE_END -> add(token, Style.STRING);
      case REGEX -> add(token, Style.REGEX);
      case ILLEGAL -> colourUnfinished(token);
      case NAME, PRIVATE_NAME -> {
        if ((isKeyword(index) && !isKey(index)) || isBuiltInType(index)) {
          add(token, Style.KEYWORD);
        } else if (isCalled(index) || (at(index + 1).is("=") && startsFunction(index + 2))) {
          add(token, Style.CALL);
        }
      }
      default -> {}
    }
  }

  private void colourUnfinished(Token token) {
    int start = token.span().start();
    if (text.startsWith("/*", start)) {
      add(token, Style.COMMENT);
    } else if ("'\"`}".indexOf(text.charAt(start)) >= 0) {
      add(token, Style.STRING);
    }
  }

  private boolean isKeyword(int index) {
    if (isProperty(index)) {
      return false;
    }
    Token previous = at(index - 1);
    Token next = at(index + 1);
    return switch (at(index).symbol()) {
      case "let", "await", "yield", "static" -> true;
      case "async" -> next.is("*") || startsKey(index + 1) || startsFunction(index + 1);
      case "get", "set" -> startsKey(index + 1) && at(index + 2).is("(");
      case "from" -> next.type() == Token.Type.STRING;
      case "as", "satisfies" -> beforeName(index) || (next.is("{") && !previous.is("class"));
      case "type" ->
          beforeName(index) || (next.is("{") && (previous.is("import") || previous.is("export")));
      case "abstract",
          "asserts",
          "declare",
          "implements",
          "infer",
          "interface",
          "is",
          "keyof",
          "namespace",
          "override",
          "private",
          "protected",
          "public",
          "readonly",
          "using" ->
          beforeName(index);
      case "of" ->
          previous.is("]")
              || previous.is("}")
              || (previous.isName()
                  && !previous.is("let")
                  && !ReservedWords.isReserved(previous.value()));
      default -> ReservedWords.isReserved(at(index).symbol());
    };
  }

  /** In JavaScript only an operator's word can follow a variable on its line. */
  private boolean beforeName(int index) {
    Token next = at(index + 1);
    return startsKey(index + 1)
        && next.span().line() == at(index).span().line()
        && !OPERATOR_WORDS.contains(next.value());
  }

  private boolean isBuiltInType(int index) {
    String word = at(index).symbol();
    return BUILT_IN_TYPES.contains(word)
        && !variables.contains(word)
        && !isProperty(index)
        && (BEFORE_TYPE.contains(at(index - 1).symbol())
            || at(index + 1).symbol().startsWith(">")
            || (at(index + 1).is("[") && at(index + 2).is("]")));
  }

  private boolean isProperty(int index) {
    return at(index - 1).is(".") || at(index - 1).is("?.");
  }

  /** Whether a word names an entry of an object literal. A switch may open with its default. */
  private boolean isKey(int index) {
    return at(index + 1).is(":")
        && (at(index - 1).is(",") || (at(index - 1).is("{") && !at(index - 2).is(")")));
  }

  private boolean startsKey(int index) {
    return at(index).isName() || at(index).type() == Token.Type.PRIVATE_NAME;
  }

  private boolean isCalled(int index) {
    Token next = at(index + 1);
    return next.is("(")
        || (next.is("?.") && at(index + 2).is("("))
        || (next.is("<") && isCalledWithTypes(index + 1))
        || (next.isTemplate() && text.charAt(next.span().start()) == '`');
  }

  /** Looks only a little way, and only at brackets that touch the name, as in {@code f<T>(x)}. */
  private boolean isCalledWithTypes(int opener) {
    if (at(opener - 1).span().end() != at(opener).span().start()) {
      return false;
    }
    int open = 0;
    for (int i = opener;
        i < opener + LONGEST_TYPE_ARGUMENTS && !at(i).is(";") && !at(i).is("&&");
        i++) {
      String symbol = at(i).symbol();
      open += symbol.equals("<") ? 1 : symbol.startsWith(">") ? -symbol.length() : 0;
      if (open <= 0) {
        return at(i + 1).is("(");
      }
    }
    return false;
  }

  private boolean startsFunction(int index) {
    int head = at(index).is("async") ? index + 1 : index;
    return at(head).is("function") || at(closers.getOrDefault(head, head) + 1).is("=>");
  }

  private Token at(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index) : NOTHING;
  }

  private void add(Token token, Style style) {
    highlights.add(new Highlight(token.span().start(), token.span().end(), style));
  }
}
