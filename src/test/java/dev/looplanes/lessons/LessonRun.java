package dev.looplanes.lessons;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Trace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A bundled lesson as it opens, or with its experiment made. */
public record LessonRun(Lesson lesson, String stage, Source program, Needs needs) {
  /** Many classes sweep the course, so each JVM runs and searches a lesson once. */
  private static final Map<String, Trace> TRACES = new ConcurrentHashMap<>();

  private static final Map<String, SearchedProgram> SEARCHES = new ConcurrentHashMap<>();

  public static LessonRun of(Lesson lesson) {
    return new LessonRun(lesson, "lesson", lesson.program(), lesson.needs());
  }

  public static LessonRun tried(Lesson lesson) {
    return new LessonRun(
        lesson, "tried", lesson.experiment().program(), lesson.experiment().needs());
  }

  public static List<LessonRun> all() {
    return Course.bundled().lessons().stream()
        .flatMap(lesson -> Stream.of(of(lesson), tried(lesson)))
        .toList();
  }

  public Trace trace() {
    return TRACES.computeIfAbsent(toString(), unused -> new Simulation().run(program, settings()));
  }

  public SearchedProgram searched() {
    return SEARCHES.computeIfAbsent(
        toString(), unused -> SearchedProgram.explore(new Simulation(), program, settings()));
  }

  /** On the budget that the window gives it. */
  private Settings settings() {
    return needs.settings().withMaxOps(Settings.EDITING_MAX_OPS);
  }

  public Path recording() {
    return Path.of("src/test/resources/dev/looplanes/lessons", lesson.id() + ".json");
  }

  public String key() {
    return needs.runtime().id() + "/" + stage;
  }

  @Override
  public String toString() {
    return lesson.file().fileName() + " " + key();
  }
}
