package dev.looplanes.narration;

import dev.looplanes.trace.Variation;
import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Puts a verdict into words. */
final class Verdicts {
  private final Phrases words;

  Verdicts(Phrases words) {
    this.words = words;
  }

  /** Short enough for a badge. */
  String headline(Verdict verdict) {
    Verdict.Gap gap = verdict.gap();
    if (verdict.isRace()) {
      return words.text(
          gap == null
              ? "verdict.race"
              : gap == Verdict.Gap.CHANCE ? "verdict.race-by-chance" : "verdict.race-at-least",
          words.count(verdict.orders()));
    }
    boolean hasValues = !verdict.values().isEmpty();
    if (gap == null) {
      return words.text(
          !hasValues
              ? "verdict.fixed"
              : verdict.values().equals(Set.of(Variation.CLOCK))
                  ? "verdict.fixed-but-times"
                  : "verdict.fixed-but-values");
    }
    return words.text(
        switch (gap) {
          case CHANCE -> hasValues ? "verdict.steady-but-values" : "verdict.steady";
          case REQUEST_TIMES -> "verdict.steady-for-requests";
          case SHARED_FILE -> "verdict.shared-file";
          case CUT_SHORT, TOO_MANY, SAMPLED -> "verdict.unknown";
        });
  }

  /** What varies, and what the search has not covered. Empty if nothing does. */
  String grounds(Verdict verdict) {
    List<String> sentences = new ArrayList<>();
    if (!verdict.sources().isEmpty() && !verdict.isSteady()) {
      sentences.add(
          words.text(
              verdict.isRace() && (verdict.complete() || verdict.sources().size() == 1)
                  ? "verdict.sources"
                  : "verdict.possible-sources",
              listOf(verdict.sources(), "verdict.and")));
    }
    if (!verdict.values().isEmpty()) {
      sentences.add(words.text("verdict.values", listOf(verdict.values(), "verdict.or")));
    }
    Verdict.Gap gap = verdict.gap();
    if (gap != null) {
      sentences.add(words.text(Phrases.key("gap", gap)));
    }
    return String.join(" ", sentences);
  }

  private String listOf(Set<Variation> sources, String lastJoint) {
    List<String> names =
        sources.stream().sorted().map(one -> words.text(Phrases.key("variation", one))).toList();
    int last = names.size() - 1;
    return last == 0
        ? names.get(0)
        : words.text(lastJoint, String.join(", ", names.subList(0, last)), names.get(last));
  }
}
