package dev.looplanes.lessons;

import dev.looplanes.trace.Trace;
import java.util.Comparator;
import java.util.List;

/** A moment at which a prepared lecture rests, and what it says there. */
public record LectureStop(Cue cue, Prose caption, Look look) {
  /** A stop in one run. */
  public record Placed(LectureStop stop, int step) {}

  /** Those that the run comes to, by step and then as they were written. */
  public static List<Placed> placeAll(List<LectureStop> stops, Trace trace) {
    return stops.stream()
        .flatMap(stop -> stop.cue.stepIn(trace).stream().mapToObj(step -> new Placed(stop, step)))
        .sorted(Comparator.comparingInt(Placed::step))
        .toList();
  }
}
