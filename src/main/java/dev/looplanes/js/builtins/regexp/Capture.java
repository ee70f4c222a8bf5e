package dev.looplanes.js.builtins.regexp;

import dev.looplanes.js.value.Halt;
import java.util.List;
import java.util.regex.Matcher;

/**
 * Where Java keeps one of the pattern's groups. Java remembers captures that JavaScript forgets, so
 * other groups tell whether it counts.
 *
 * @param witness a group that is set exactly when this one took part
 * @param rounds for each loop whose last round may have skipped it, the group that spans that round
 */
record Capture(int group, int witness, List<Integer> rounds) {
  boolean tookPart(Matcher matcher) {
    if (matcher.start(witness) < 0) {
      return false;
    }
    if (rounds.stream().anyMatch(round -> matcher.start(group) < matcher.start(round))) {
      return false;
    }
    if (rounds.stream()
        .anyMatch(
            round ->
                matcher.end(group) == matcher.start(round)
                    && matcher.start(round) > matcher.start())) {
      throw new Halt.Unsupported("RegExp with an empty optional group inside a repetition");
    }
    return true;
  }
}
