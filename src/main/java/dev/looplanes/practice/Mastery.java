package dev.looplanes.practice;

import dev.looplanes.misconceptions.Diagnosis;
import dev.looplanes.misconceptions.Misconception;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a learner's answers have shown of each rule, a rule being known by the model that breaks it.
 *
 * @param skill one more for each right answer and one less for each wrong one, within bounds
 */
public record Mastery(int answered, int right, int skill, Map<Misconception, Evidence> rules) {
  public static final Mastery NONE = new Mastery(0, 0, 0, Map.of());

  /** So many right answers in a row make a rule secure. */
  public static final int SECURE_STREAK = 3;

  /** The first so many puzzles test every rule between them. */
  private static final int SURVEY = 5;

  private static final int MOST_SKILL = 6;

  /** A miss comes back after so many other puzzles, when the answer is no longer fresh. */
  private static final int PAUSE_AFTER_A_MISS = 1;

  /** The most urgent first. */
  public enum Standing {
    /** An answer was what its wrong model prints, and no other model's. */
    DIAGNOSED,
    /** A puzzle about it was missed, with no single model to explain that. */
    MISSED,
    UNSEEN,
    PRACTISED,
    SECURE
  }

  /**
   * One rule's record.
   *
   * @param streak right answers since its last miss
   * @param lastSeen the count of answers when a puzzle last tested it
   */
  public record Evidence(Standing standing, int streak, int misses, int lastSeen) {
    private static final Evidence NONE = new Evidence(Standing.UNSEEN, 0, 0, 0);

    /** Whether it has been missed, and is not secure again. */
    public boolean needsWork() {
      return misses > 0 && standing != Standing.SECURE;
    }
  }

  public Mastery {
    skill = Math.max(0, Math.min(skill, MOST_SKILL));
    rules = Map.copyOf(rules);
  }

  public Evidence of(Misconception rule) {
    return rules.getOrDefault(rule, Evidence.NONE);
  }

  /** Of the rules that need work, the one that was missed most. */
  public Optional<Misconception> weakest() {
    return Stream.of(Misconception.values())
        .filter(rule -> of(rule).needsWork())
        .max(Comparator.comparingInt(rule -> of(rule).misses));
  }

  /** For the next puzzle. */
  public Wish wish() {
    long unseen =
        Stream.of(Misconception.values())
            .filter(rule -> of(rule).standing == Standing.UNSEEN)
            .count();
    // One who has missed a puzzle is better served by small ones than by a quick survey.
    int atLeast =
        right == answered && answered < SURVEY
            ? (int) Math.ceil((double) unseen / (SURVEY - answered))
            : 0;
    return new Wish(wanted(), atLeast, Level.at((skill + 1.0) / (MOST_SKILL + 2)));
  }

  private List<Misconception> wanted() {
    List<Misconception> due =
        Stream.of(Misconception.values())
            .filter(
                rule ->
                    of(rule).standing.compareTo(Standing.MISSED) > 0
                        || answered - of(rule).lastSeen >= PAUSE_AFTER_A_MISS)
            .sorted(
                Comparator.<Misconception, Standing>comparing(rule -> of(rule).standing)
                    .thenComparing(rule -> !of(rule).needsWork())
                    .thenComparingInt(rule -> of(rule).lastSeen))
            .toList();
    // Until every rule has been seen, a puzzle's room is not spent on those that went well.
    List<Misconception> open =
        due.stream().filter(rule -> of(rule).standing.compareTo(Standing.PRACTISED) < 0).toList();
    return due.stream().anyMatch(rule -> of(rule).standing == Standing.UNSEEN)
        ? open
        : due.isEmpty() ? List.of(Misconception.values()) : due;
  }

  /** With a first answer to that puzzle. */
  public Mastery after(Puzzle puzzle, List<String> guess) {
    int now = answered + 1;
    Map<Misconception, Evidence> next = new EnumMap<>(Misconception.class);
    next.putAll(rules);
    if (guess.equals(puzzle.answer())) {
      for (Misconception rule : puzzle.wrongAnswers().keySet()) {
        int streak = of(rule).streak + 1;
        next.put(
            rule,
            new Evidence(
                streak >= SECURE_STREAK ? Standing.SECURE : Standing.PRACTISED,
                streak,
                of(rule).misses,
                now));
      }
      return new Mastery(now, right + 1, skill + 1, next);
    }
    List<Misconception> matching = Diagnosis.of(guess, puzzle.wrongAnswers());
    for (Misconception rule : matching.isEmpty() ? List.of(puzzle.target()) : matching) {
      boolean isHeld = matching.size() == 1 || of(rule).standing == Standing.DIAGNOSED;
      next.put(
          rule,
          new Evidence(isHeld ? Standing.DIAGNOSED : Standing.MISSED, 0, of(rule).misses + 1, now));
    }
    return new Mastery(now, right, skill - 1, next);
  }
}
