package dev.looplanes.trace.recording;

import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;

/** A callback as the recorder meets it. Most are folded away, so their tasks are never made. */
public interface Traceable {
  Lane lane();

  Purpose purpose();

  long id();

  long scheduledBy();

  /** See {@link CallbackRun}, as for the next two. */
  long cause();

  CallbackRun.Cue cue();

  int scheduledIn();

  Task task();
}
