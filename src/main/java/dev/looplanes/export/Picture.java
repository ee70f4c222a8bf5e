package dev.looplanes.export;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run or a comparison, to be exported. */
public final class Picture {
  /** In one series, both sides of a comparison together. */
  public static final int MOST_STILLS = 500;

  private final Comparison.Side run;
  private final @Nullable Comparison contrast;
  private final boolean showsBothSides;

  private final LessonWords lesson;

  private Picture(
      Comparison.Side run,
      @Nullable Comparison contrast,
      boolean showsBothSides,
      LessonWords lesson) {
    this.lesson = lesson;
    this.run = run;
    this.contrast = contrast;
    this.showsBothSides = showsBothSides;
  }

  /** The fork is this run against another order of its race, if it has one. */
  public static Picture ofRun(Comparison.Side run, @Nullable Comparison fork) {
    return new Picture(run, fork, false, LessonWords.NONE);
  }

  public static Picture of(Comparison comparison) {
    return new Picture(comparison.first(), comparison, true, LessonWords.NONE);
  }

  public Picture ofLesson(LessonWords words) {
    return new Picture(run, contrast, showsBothSides, words);
  }

  /** How many steps the run has, or the longer of two. */
  public int steps() {
    int own = run.trace().steps().size();
    return contrast != null && showsBothSides
        ? Math.max(own, contrast.second().trace().steps().size())
        : own;
  }

  /**
   * Decides on the pages. Each is drawn when it is asked for.
   *
   * @throws TooManyStills for a series of more than {@link #MOST_STILLS}
   */
  public Pages layOut(String title, Narrator narrator, ExportOptions options) {
    Java2dFonts fonts = new Java2dFonts();
    Sheet sheet = new Sheet(narrator, options.palette(), new Typesetter(fonts));
    Subject subject = subject(title, narrator, options);
    if (subject.asksWhatIsNext() && !subject.isStill()) {
      subject = subject.withoutTheRest(narrator);
    }
    PageLimit limit = new PageLimit(sheet);
    List<Supplier<PageLayout>> pages =
        switch (options.format()) {
          case SLIDE -> slides(subject, sheet, limit);
          case FULL_LENGTH -> fullLength(subject, sheet, limit);
        };
    return new Pages(new LazyLayouts(pages), limit.shortfalls(), options, fonts);
  }

  private static List<Supplier<PageLayout>> slides(Subject subject, Sheet sheet, PageLimit limit) {
    Deck deck = new Deck(subject, sheet, limit);
    return subject.isStill() ? deck.ofStills(stills(subject)) : deck.ofTimelines();
  }

  private static List<Supplier<PageLayout>> fullLength(
      Subject subject, Sheet sheet, PageLimit limit) {
    List<Subject> subjects = subject.isStill() ? stills(subject) : List.of(subject);
    boolean isSeries = subjects.size() > subject.runs().size();
    List<Supplier<PageLayout>> pages = new ArrayList<>();
    for (int i = 0; i < subjects.size(); i++) {
      FullLength picture = new FullLength(subjects.get(i), sheet, limit);
      boolean isLast = i == subjects.size() - 1;
      if (isSeries) {
        pages.add(() -> picture.asOneOfASeries(isLast));
      } else {
        pages.addAll(picture.pages());
      }
    }
    return pages;
  }

  /** One for each step of each run, as two stages would not fit on a page. */
  private static List<Subject> stills(Subject subject) {
    int first = subject.options().excerpt().first();
    List<ShownRun> runs = subject.runs();
    int count = runs.stream().mapToInt(run -> Math.max(0, run.end() - first) + 1).sum();
    if (count > MOST_STILLS) {
      throw new TooManyStills(count, first, first + MOST_STILLS / runs.size() - 1);
    }
    List<Subject> stills = new ArrayList<>();
    for (ShownRun run : runs) {
      Subject side = subject.isComparison() ? subject.only(run) : subject;
      for (int step = Math.min(first, run.end()); step <= run.end(); step++) {
        stills.add(side.at(step));
      }
    }
    return stills;
  }

  /** Of a series, it has the last step: {@link Subject#at} gives the others. */
  Subject subject(String title, Narrator narrator, ExportOptions options) {
    Excerpt excerpt = options.excerpt();
    if (contrast != null && showsBothSides) {
      List<ShownRun> sides =
          Stream.of(contrast, contrast.reversed())
              .map(view -> ShownRun.ofSide(view, excerpt, narrator))
              .toList();
      return new Subject(title, lesson, sides, contrast, options);
    }
    ShownRun shown = ShownRun.ofRun(run, contrast, excerpt, narrator);
    boolean showsFork = !excerpt.isStill() && shown.isMarkedWithin(shown);
    return new Subject(title, lesson, List.of(shown), showsFork ? contrast : null, options);
  }
}
