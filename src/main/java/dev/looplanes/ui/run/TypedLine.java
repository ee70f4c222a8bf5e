package dev.looplanes.ui.run;

import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.OpenFile;
import java.util.regex.Pattern;

/** The line that the user is typing, from 1. */
public record TypedLine(OpenFile file, int line) {
  private static final Pattern OF_AN_UNFINISHED_NAME =
      Pattern.compile("^(Reference|Type)Error\\b|Cannot find ");

  /**
   * Whether the run failed only as it does while a line is unfinished: on syntax anywhere, since an
   * open bracket is blamed far away, or on a name in this line.
   */
  boolean explains(Trace trace, Document document) {
    Ending ending = trace.ending().orElse(null);
    return isOfSyntax(trace)
        || (ending instanceof Ending.Crashed crash
            && crash.span() != null
            && crash.span().line() == line
            && crash.span().file().equals(document.pathOf(file, trace))
            && OF_AN_UNFINISHED_NAME.matcher(crash.error()).find());
  }

  /** A file that is required is parsed only then, so its syntax error is thrown. */
  static boolean isOfSyntax(Trace trace) {
    Ending ending = trace.ending().orElse(null);
    return ending instanceof Ending.InvalidSyntax
        || (ending instanceof Ending.Crashed crash && crash.error().startsWith("SyntaxError"));
  }
}
