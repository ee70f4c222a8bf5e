package dev.looplanes.ui.lecture;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Cue;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.LessonWriter;
import dev.looplanes.lessons.Look;
import dev.looplanes.lessons.Mistake;
import dev.looplanes.lessons.Needs;
import dev.looplanes.trace.traffic.Traffic;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.RunSetup;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Opens a lesson's words for editing, and gives them to the document when that is done. */
public final class LessonEditor {
  /**
   * One opening of the form.
   *
   * @param untouched the lesson's file as it would be written with no change
   * @param marked the stop that has just been added, if one has
   */
  public record Revision(
      LessonWriter writer,
      String program,
      String untouched,
      LessonWriter.@Nullable StopEntry marked) {
    boolean isChanged() {
      return !writer.above(program).file().text().equals(untouched);
    }
  }

  private final Document document;
  private final RunViewModel run;
  private final PlaybackViewModel playback;
  private final Notices notices;
  private final Words words;
  private final ObjectProperty<@Nullable Revision> revision = new SimpleObjectProperty<>();

  public LessonEditor(
      Document document,
      RunViewModel run,
      PlaybackViewModel playback,
      Notices notices,
      Words words) {
    this.document = document;
    this.run = run;
    this.playback = playback;
    this.notices = notices;
    this.words = words;
    document.onLoad(this::cancel);
  }

  /** Absent while the form is closed. */
  public ObservableValue<@Nullable Revision> revision() {
    return revision;
  }

  public void open() {
    open(null);
  }

  /** Opens the form with one more stop, at the cursor. */
  public void markAStop() {
    Moment now = playback.moment().get();
    if (document.draft().getValue().isTried()) {
      notices.tell(words.get("lecture.undoFirst"));
    } else if (document.asALesson().stops().size() >= StopsViewModel.MOST) {
      notices.tell(words.get("lecture.tooManyStops", StopsViewModel.MOST));
    } else {
      Optional.ofNullable(run.showsAnEarlierRun() ? null : now)
          .flatMap(here -> Cue.naming(here.trace(), here.index()))
          .ifPresentOrElse(this::open, () -> notices.tell(words.get("lecture.cannotMark")));
    }
  }

  private void open(@Nullable Cue cue) {
    playback.pause();
    Lesson lesson = document.asALesson();
    Mistake obstacle = LessonWriter.obstacleIn(lesson).orElse(null);
    if (obstacle != null) {
      notices.warn(
          () ->
              words.get(
                  "lecture.cannotEdit",
                  words
                      .narrator()
                      .mistake(
                          obstacle.kind(),
                          lesson.file().fileName(),
                          obstacle.line(),
                          obstacle.text())));
      return;
    }
    Draft draft = document.draft().getValue();
    LessonWriter writer = new LessonWriter(lesson, words.locale());
    if (lesson.isPlain()) {
      RunSetup setup = draft.setup();
      writer.setNeeds(
          new Needs(
              setup.runtime(),
              setup.moduleSystem(),
              setup.arguments(),
              List.of(),
              Traffic.NONE,
              run.clickProperty().get(),
              setup.hiddenSeconds()));
    }
    // The change that is tried is described from the program as it was.
    String program =
        draft.lesson() == null || draft.isTried() ? lesson.program().text() : draft.text();
    String untouched = writer.above(program).file().text();
    revision.set(
        new Revision(writer, program, untouched, cue == null ? null : writer.addStop(cue)));
  }

  /** Closes the form, or else says what is wrong with it. */
  public Optional<String> finish() {
    Revision open = revision.get();
    if (open == null) {
      return Optional.empty();
    }
    Lesson revised = open.writer.above(open.program);
    if (revised.file().text().length() > Source.MAX_LENGTH) {
      return Optional.of(words.get("lecture.tooLong"));
    }
    if (!open.writer.canMark()) {
      return Optional.of(
          words.get(
              open.writer.marking() == LessonWriter.Marking.CHOICES
                  ? "lecture.needsChoices"
                  : "lecture.needsGoals"));
    }
    if (open.isChanged()) {
      document.revise(revised);
    }
    cancel();
    return Optional.empty();
  }

  void cancel() {
    revision.set(null);
  }

  /** In the run that is showing. Absent if that never comes to it. */
  OptionalInt stepOf(LessonWriter.StopEntry stop) {
    Moment now = playback.moment().get();
    return now == null
        ? OptionalInt.empty()
        : stop.cue().map(cue -> cue.stepIn(now.trace())).orElse(OptionalInt.empty());
  }

  /** Those that this runtime has. */
  List<Look> looks() {
    Moment now = playback.moment().get();
    return Look.all()
        .filter(
            look ->
                now == null
                    || !(look instanceof Look.AtLane at)
                    || now.trace().lanes().contains(at.lane()))
        .toList();
  }
}
