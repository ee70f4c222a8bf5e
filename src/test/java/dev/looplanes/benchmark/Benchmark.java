package dev.looplanes.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

/** Measures each speed target beside its peer. The arguments name rows; none means all. */
public final class Benchmark {
  private enum Row {
    WORK(EngineRows::work),
    LESSONS(EngineRows::lessons),
    PROJECT(EngineRows::project),
    PRACTICE(launcher -> PracticeRows.dealing()),
    ANSWERS(launcher -> EngineRows.answers()),
    SOCKETS(launcher -> EngineRows.sockets()),
    FILM(launcher -> FilmRow.print()),
    CALLBACKS(EngineRows::callbacks),
    ENDLESS(LimitRows::endless),
    CANCEL(launcher -> LimitRows.cancel()),
    SOURCES(LimitRows::sources),
    START(WindowRows::start),
    JUMP(WindowRows::jump),
    FRAMES(WindowRows::frames),
    CYCLES(WindowRows::cycles);

    @SuppressWarnings("ImmutableEnumChecker") // A reference to a static method.
    private final Measurement measurement;

    Row(Measurement measurement) {
      this.measurement = measurement;
    }
  }

  private interface Measurement {
    void print(Launcher launcher) throws IOException, InterruptedException;
  }

  private Benchmark() {}

  public static void main(String[] rows) throws IOException, InterruptedException {
    Launcher launcher = new Launcher();
    Samples.report(
        "Java %s, Node %s, %d cores",
        Runtime.version(),
        launcher.run(launcher.node("--version")).output(),
        Runtime.getRuntime().availableProcessors());
    for (Row row : Row.values()) {
      if (rows.length == 0 || List.of(rows).contains(row.name().toLowerCase(Locale.ROOT))) {
        row.measurement.print(launcher);
      }
    }
  }
}
