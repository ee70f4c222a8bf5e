package dev.looplanes.narration;

import java.util.List;

/** Words for the wrong rules, each known by its constant's name. */
public record MisconceptionWords(Phrases words) {
  private static final int MOST_NAMED = 2;

  /** "That is what would print if…", for one or more that explain a guess. */
  public Sentence wouldPrintIf(List<? extends Enum<?>> matching) {
    Sentence first = supposition(matching.get(0));
    return matching.size() < MOST_NAMED
        ? words.say("misconception.single", first, rule(matching.get(0)))
        : words.say("misconception.either", first, supposition(matching.get(1)));
  }

  private Sentence supposition(Enum<?> misconception) {
    return words.say(Phrases.key("misconception.if", misconception));
  }

  /** What is true instead. */
  public Sentence rule(Enum<?> misconception) {
    return words.say(Phrases.key("misconception.rule", misconception));
  }
}
