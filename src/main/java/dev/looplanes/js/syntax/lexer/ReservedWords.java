package dev.looplanes.js.syntax.lexer;

import java.util.Set;

/** The words that cannot always be used as names. */
public final class ReservedWords {
  private static final Set<String> RESERVED =
      Set.of(
          ("break case catch class const continue debugger default delete do else enum export "
                  + "extends false finally for function if import in instanceof new null return "
                  + "super switch this throw true try typeof var void while with")
              .split(" "));
  private static final Set<String> RESERVED_IN_STRICT_MODE =
      Set.of("implements interface let package private protected public static yield".split(" "));

  private ReservedWords() {}

  public static boolean isReserved(String word) {
    return RESERVED.contains(word);
  }

  public static boolean isReservedInStrictMode(String word) {
    return RESERVED_IN_STRICT_MODE.contains(word);
  }

  public static boolean isEvalOrArguments(String word) {
    return word.equals("eval") || word.equals("arguments");
  }
}
