package dev.looplanes.trace;

/** A callback as the recorder meets it. Most are folded away, so their tasks are never made. */
public interface Traceable {
  Lane lane();

  Purpose purpose();

  long id();

  long scheduledBy();

  Task task();
}
