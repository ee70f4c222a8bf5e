package dev.looplanes.ui.lessons;

import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * How some lessons stand.
 *
 * @param solved counts those solved at the first try too
 * @param read and not solved
 */
record Tally(int total, int solved, int firstTry, int read) {
  static Tally of(List<Attainment> all) {
    int firstTry = Collections.frequency(all, Attainment.FIRST_TRY);
    return new Tally(
        all.size(),
        firstTry + Collections.frequency(all, Attainment.SOLVED),
        firstTry,
        Collections.frequency(all, Attainment.READ));
  }

  String in(Words words) {
    List<String> parts = new ArrayList<>(List.of(words.get("lessons.solved", solved, total)));
    if (firstTry > 0) {
      parts.add(words.get("lessons.firstTry", firstTry));
    }
    if (read > 0) {
      parts.add(words.get("lessons.read", read));
    }
    return String.join(" · ", parts);
  }
}
