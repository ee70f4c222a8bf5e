package dev.looplanes.ui.findings;

import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.lessons.CourseViewModel;
import dev.looplanes.ui.lessons.LessonViewModel;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.concurrent.Executor;

/** The findings of the run that is showing. */
public final class FindingsViewModel implements AutoCloseable {
  public FindingsViewModel(
      PlaybackViewModel playback,
      LessonViewModel lesson,
      CourseViewModel course,
      Executor uiThread,
      Words words) {}

  @Override
  public void close() {}
}
