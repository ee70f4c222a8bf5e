package dev.looplanes.export;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.export.ExportOptions.Framing;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a picture is of, before it has a format.
 *
 * @param runs one, or the two sides of a comparison
 * @param contrast the difference that a banner explains
 */
record Subject(
    String title,
    LessonWords lesson,
    List<ShownRun> runs,
    @Nullable Comparison contrast,
    ExportOptions options) {

  boolean isComparison() {
    return runs.size() > 1;
  }

  boolean isStill() {
    return options.excerpt().isStill();
  }

  boolean isToScale() {
    return options.axis() == Axis.TIME && !isStill();
  }

  /** Whether all that would give the answer away is to be left out. */
  boolean isQuestion() {
    return options.framing() == Framing.QUESTION;
  }

  boolean isLesson() {
    return options.framing() == Framing.LESSON;
  }

  /** Whether it is a question about a run whose beginning it shows. */
  boolean asksWhatIsNext() {
    return isQuestion() && (isStill() || runs.stream().noneMatch(ShownRun::reachesTheEnd));
  }

  /** The question about the whole run, with which a lesson opens. */
  Subject asQuestion() {
    return new Subject(
        title,
        lesson,
        runs.stream().map(ShownRun::inFull).toList(),
        contrast,
        options.withFraming(Framing.QUESTION).withExcerpt(Excerpt.WHOLE));
  }

  /** Of a question, with nothing left in its runs of what comes after the steps that it shows. */
  Subject withoutTheRest(Narrator narrator) {
    return new Subject(
        title, lesson, runs.stream().map(run -> run.soFar(narrator)).toList(), contrast, options);
  }

  /** Present if the runs are those before and after one. */
  @Nullable Edit edit() {
    return contrast == null ? null : contrast.edit();
  }

  ShownRun first() {
    return runs.get(0);
  }

  /** One side of a comparison, on pages of its own. */
  Subject only(ShownRun run) {
    return new Subject(title + " · " + run.name(), lesson, List.of(run), null, options);
  }

  /** The still of one step of the first run, counted from 1. */
  Subject at(int step) {
    return new Subject(
        title, lesson, List.of(first().upTo(step)), null, options.withExcerpt(Excerpt.still(step)));
  }

  boolean sharesSettings() {
    return contrast == null || contrast.sharesSettings();
  }

  /** Each side of a comparison has its own, in its heading. */
  @Nullable Verdict verdict() {
    return isComparison() || isQuestion() ? null : first().side().verdict();
  }

  String subtitle(Phrases words) {
    if (isQuestion() && !asksWhatIsNext()) {
      return settings(words);
    }
    if (edit() != null && sharesSettings()) {
      return words.text(
          isToScale() ? "edit.subtitle-to-scale" : "edit.subtitle", first().settings());
    }
    if (isComparison()) {
      return words.text(
          isToScale() ? "time.subtitle-of-two" : "parting.subtitle",
          first().name(),
          runs.get(1).name());
    }
    return words.text(
        isStill() ? "still.subtitle" : isToScale() ? "time.subtitle" : "picture.subtitle",
        first().trace().runtime().product(),
        modules(words));
  }

  /** The subtitle of a picture with no time in it. */
  private String settings(Phrases words) {
    if (edit() != null && sharesSettings()) {
      return first().settings();
    }
    return isComparison()
        ? words.text("picture.question.sides", first().name(), runs.get(1).name())
        : Phrases.joined(first().trace().runtime().product(), modules(words));
  }

  private String modules(Phrases words) {
    Trace trace = first().trace();
    return words.on(trace.runtime()).text(Phrases.key("picture.modules", trace.moduleSystem()));
  }
}
