package dev.looplanes.js.builtins.regexp;

import dev.looplanes.js.value.Halt;
import java.util.regex.Pattern;

/** The names inside {@code \p{…}} that mean the same to Java. */
final class UnicodeProperties {
  private static final Pattern CATEGORY =
      Pattern.compile("L[ultmoC]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?|C[cfos]");

  private UnicodeProperties() {}

  static String javaName(String property) {
    String name = property.replaceFirst("^(General_Category|gc)=", "");
    if (CATEGORY.matcher(name).matches()) {
      return name;
    }
    if (name.startsWith("Script=") || name.startsWith("sc=")) {
      return name;
    }
    return switch (name) {
      case "Letter" -> "L";
      case "Uppercase_Letter" -> "Lu";
      case "Lowercase_Letter" -> "Ll";
      case "Mark" -> "M";
      case "Nonspacing_Mark" -> "Mn";
      case "Number" -> "N";
      case "Decimal_Number" -> "Nd";
      case "Punctuation" -> "P";
      case "Symbol" -> "S";
      case "Currency_Symbol" -> "Sc";
      case "Separator" -> "Z";
      case "ASCII" -> name;
      case "Alphabetic", "Uppercase", "Lowercase", "White_Space", "Ideographic" -> "Is" + name;
      default -> throw new Halt.Unsupported("RegExp \\p{" + property + "}");
    };
  }
}
