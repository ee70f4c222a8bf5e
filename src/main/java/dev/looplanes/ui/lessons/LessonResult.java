package dev.looplanes.ui.lessons;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What is kept about one lesson. No answer lowers it.
 *
 * @param tries the answers that were marked, up to the one that solved it
 * @param wasHelped whether its answer or its hint was seen before it was solved
 * @param date of the last try or of the reading, if that is known
 */
record LessonResult(Attainment attainment, int tries, boolean wasHelped, @Nullable LocalDate date) {
  static final LessonResult NONE = new LessonResult(Attainment.UNREAD, 0, false, null);

  LessonResult helped() {
    return attainment.isSolved() ? this : new LessonResult(attainment, tries, true, date);
  }

  LessonResult read(LocalDate today) {
    return attainment == Attainment.UNREAD
        ? new LessonResult(Attainment.READ, tries, wasHelped, today)
        : this;
  }

  /** Takes back a reading, but neither the tries nor the help. */
  LessonResult unread() {
    return attainment == Attainment.READ
        ? new LessonResult(Attainment.UNREAD, tries, wasHelped, date)
        : this;
  }

  LessonResult missed(LocalDate today) {
    return attainment.isSolved() ? this : new LessonResult(attainment, tries + 1, wasHelped, today);
  }

  LessonResult solved(LocalDate today) {
    return attainment.isSolved()
        ? this
        : new LessonResult(
            tries == 0 && !wasHelped ? Attainment.FIRST_TRY : Attainment.SOLVED,
            tries + 1,
            wasHelped,
            today);
  }
}
