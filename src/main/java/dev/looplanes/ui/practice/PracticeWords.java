package dev.looplanes.ui.practice;

import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.narration.MisconceptionWords;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import dev.looplanes.practice.Mastery;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.lessons.CourseViewModel;
import dev.looplanes.ui.lessons.ResultRow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Practice in the user's language. */
record PracticeWords(Words words) {
  Sentence rule(Misconception broken) {
    return new MisconceptionWords(words.narrator().phrases()).rule(broken);
  }

  String standing(Mastery.Evidence evidence) {
    boolean isRecovering =
        evidence.standing() == Mastery.Standing.PRACTISED && evidence.needsWork();
    return words.get(
        isRecovering ? "practice.recovering" : Words.key("practice.standing", evidence.standing()),
        evidence.streak(),
        evidence.misses());
  }

  String score(RoundResult round) {
    return words.get("practice.score", round.right(), RoundResult.PUZZLES, minutes(round.time()));
  }

  String progress(Sitting sitting) {
    return Phrases.joined(
        sitting.isTimed()
            ? words.get("practice.numberOf", sitting.number(), RoundResult.PUZZLES)
            : "",
        sitting.isTimed() ? words.get("practice.left", minutes(sitting.left())) : "",
        words.get("practice.right", sitting.right()),
        switch (sitting.status()) {
          case SEEN -> words.get("practice.seen");
          case WRONG -> words.get("practice.firstCounts");
          case OPEN, RIGHT -> "";
        });
  }

  private static String minutes(Duration time) {
    return String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
  }

  /** None for a learner who has not practised. */
  List<ResultRow> rowsOf(PracticeRecord kept) {
    List<ResultRow> rows = new ArrayList<>();
    String chapter = words.get("command.practice");
    for (Misconception rule :
        kept.mastery().answered() == 0 ? new Misconception[0] : Misconception.values()) {
      rows.add(
          new ResultRow(
              CourseViewModel.PRACTICE + Phrases.nameOf(rule),
              chapter,
              rule(rule).text(),
              standing(kept.mastery().of(rule)),
              0,
              null));
    }
    for (RoundResult round : kept.rounds()) {
      rows.add(
          new ResultRow(
              CourseViewModel.PRACTICE + "round",
              chapter,
              words.get("practice.timed"),
              score(round),
              1,
              round.date()));
    }
    return rows;
  }
}
