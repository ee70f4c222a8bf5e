package dev.looplanes.benchmark;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.Film;
import dev.looplanes.export.Picture;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.narration.Narrator;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Simulation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The film of every bundled lesson: its size, and the time to write it against that to play it. */
final class FilmRow {
  private record Measured(String lesson, int steps, int bytes, double writing, double playing) {
    double share() {
      return writing / playing;
    }
  }

  private FilmRow() {}

  static void print() throws IOException {
    List<Measured> films = new ArrayList<>();
    for (Lesson lesson : Course.bundled().lessons()) {
      films.add(measure(lesson));
    }
    films.sort(Comparator.comparingInt(Measured::bytes));
    Samples.report(
        "film: %d lessons; the target is under 5 MB, written faster than it plays", films.size());
    report("median size", films.get(films.size() / 2));
    report("largest", films.get(films.size() - 1));
    report(
        "slowest for its length",
        films.stream().max(Comparator.comparingDouble(Measured::share)).orElseThrow());
  }

  private static Measured measure(Lesson lesson) throws IOException {
    Comparison.Side run =
        SearchedProgram.explore(new Simulation(), lesson.program(), lesson.needs().settings())
            .play(0);
    long start = System.nanoTime();
    Film film =
        Film.of(
            Picture.ofRun(run, null),
            lesson.title().plainIn(Locale.ENGLISH),
            new Narrator(Locale.ENGLISH),
            ExportOptions.DEFAULT.withType(ExportOptions.FileType.GIF));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    film.write(0, out, share -> {});
    return new Measured(
        lesson.id(),
        film.count(),
        out.size(),
        Samples.millisSince(start),
        (double) film.length().toMillis());
  }

  private static void report(String what, Measured film) {
    Samples.report(
        "  %s: %s, %d steps, %.2f MB, written in %.1f s, plays for %.0f s",
        what, film.lesson, film.steps, film.bytes / 1e6, film.writing / 1e3, film.playing / 1e3);
  }
}
