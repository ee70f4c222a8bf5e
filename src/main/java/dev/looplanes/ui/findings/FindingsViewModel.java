package dev.looplanes.ui.findings;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.findings.Finding;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.narration.FindingSentences;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.lessons.CourseViewModel;
import dev.looplanes.ui.lessons.LessonViewModel;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The findings of the run that is showing. */
public final class FindingsViewModel implements AutoCloseable {
  /** A finding in words. */
  record Row(Finding finding, String title, Sentence message, Lesson lesson) {}

  /**
   * All that is said of a finished run.
   *
   * @param ifNone what stands in for the rows
   */
  record Report(List<Row> rows, String ifNone) {}

  private final PlaybackViewModel playback;
  private final LessonViewModel lesson;
  private final CourseViewModel course;
  private final Words words;
  private final BackgroundJob reading;
  private final ReadOnlyObjectWrapper<@Nullable Report> report = new ReadOnlyObjectWrapper<>();
  private @Nullable Trace read;

  public FindingsViewModel(
      PlaybackViewModel playback,
      LessonViewModel lesson,
      CourseViewModel course,
      Executor uiThread,
      Words words) {
    this.playback = playback;
    this.lesson = lesson;
    this.course = course;
    this.words = words;
    this.reading = new BackgroundJob("findings", uiThread);
    playback.moment().subscribe(now -> follow(now == null ? null : now.trace()));
    words.onSwitch(this::read);
  }

  /** Absent until the run has finished and has been read. */
  ReadOnlyObjectProperty<@Nullable Report> report() {
    return report.getReadOnlyProperty();
  }

  /** A finding may be the answer to a lesson's question. */
  ObservableValue<Boolean> isWithheld() {
    return lesson.isAsking();
  }

  @SuppressWarnings("ReferenceEquality") // Comparing two traces would walk all their steps.
  private void follow(@Nullable Trace trace) {
    if (trace == read) {
      return;
    }
    // An opened fold gives the same run with other steps, and the badge should not blink for it.
    if (trace == null
        || read == null
        || trace.ending().isEmpty()
        || !trace.source().equals(read.source())) {
      report.set(null);
    }
    read = trace;
    read();
  }

  private void read() {
    Trace trace = read;
    if (trace == null || trace.ending().isEmpty()) {
      reading.cancel();
    } else {
      reading.compute(() -> reportOn(trace), report::set);
    }
  }

  private Report reportOn(Trace trace) {
    FindingSentences sentences = new FindingSentences(words.narrator(), trace);
    return new Report(
        Finding.allIn(trace).stream()
            .map(
                finding ->
                    new Row(
                        finding,
                        sentences.title(finding),
                        sentences.message(finding),
                        course.bundled(finding.kind().lesson())))
            .toList(),
        sentences.nothingFound());
  }

  /** Moves to its step, and marks its code there. */
  void goTo(Row row) {
    playback.goTo(row.finding().step());
    Moment now = playback.moment().get();
    if (now != null) {
      playback.say(
          new Explanation(
              row.title(),
              words.get("ask.dismiss"),
              words.narrator().reason(now.trace(), now.index()),
              now.lane(),
              row.finding().code(),
              ""));
    }
  }

  void openLesson(Row row) {
    lesson.open(row.lesson());
  }

  @Override
  public void close() {
    reading.close();
  }
}
