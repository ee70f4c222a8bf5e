package dev.looplanes.ui.export;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.export.LessonWords;
import dev.looplanes.export.PrintedExercise;
import dev.looplanes.export.RunInputs;
import dev.looplanes.narration.Narrator;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Trace;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes a worksheet's exercise of a program, for the dialog and the command line alike. */
public final class Exercises {
  private Exercises() {}

  /** Runs the program's other orders, if it is a race. The given run is its first. */
  public static PrintedExercise of(
      String title,
      LessonWords lesson,
      SearchedProgram program,
      Comparison.Side first,
      Narrator narrator) {
    Settings settings = program.settings();
    RunInputs inputs =
        new RunInputs(
            settings.arguments(),
            settings.signals().stream()
                .map(signal -> new RunInputs.SentSignal(signal.name(), signal.at()))
                .toList(),
            settings.traffic(),
            settings.click(),
            settings.hiddenSeconds());
    Stream<Trace> others =
        IntStream.range(1, program.orders()).mapToObj(order -> program.play(order).trace());
    return new PrintedExercise(title, lesson, inputs, first, others, narrator);
  }
}
