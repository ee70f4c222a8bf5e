package dev.looplanes.export;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run or a comparison, to be exported. */
public final class Picture {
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

  public Pages layOut(String title, Narrator narrator, ExportOptions options) {
    Java2dFonts fonts = new Java2dFonts();
    Sheet sheet = new Sheet(narrator, options.palette(), new Typesetter(fonts));
    Subject subject = subject(title, narrator, options);
    // Two stages would not fit on a page.
    List<Subject> subjects =
        subject.isStill() && subject.isComparison()
            ? subject.runs().stream().map(subject::only).toList()
            : List.of(subject);
    return new Pages(
        switch (options.format()) {
          case SLIDE -> Deck.of(subjects, sheet);
          case FULL_LENGTH ->
              subjects.stream().map(one -> new FullLength(one, sheet).layOut()).toList();
        },
        options,
        fonts);
  }

  private Subject subject(String title, Narrator narrator, ExportOptions options) {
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
