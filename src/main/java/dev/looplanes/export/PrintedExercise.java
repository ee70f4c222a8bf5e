package dev.looplanes.export;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.RequestWords;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One program on a worksheet, and its answer, in one language. It holds on to no trace. */
public final class PrintedExercise {
  /** Of a race, in the key. */
  static final int MOST_ORDERS = 12;

  /** So far into an output, the key can still show where two orders part. */
  private static final int LINES_KEPT = 2000;

  private static final int MOST_REQUESTS = 8;

  final String title;
  final LessonWords lesson;
  final Environment runtime;
  final String settings;
  final List<Sentence> inputs;
  final List<Source> files;
  final List<QueueEntry> callbacks;

  /** Whether callback 1 is the program's body, which it is not after an import. */
  final boolean startsWithTheScript;

  /** The first is the one that the callbacks are from. */
  final List<Transcription> orders;

  /** Absent if the program never ran. */
  final @Nullable Verdict verdict;

  /** On how it ended, and on how a real run may differ. */
  final List<Sentence> remarks;

  /**
   * @param others the race's other orders, of which only the first few are run
   */
  public PrintedExercise(
      String title,
      LessonWords lesson,
      RunInputs inputs,
      Comparison.Side run,
      Stream<Trace> others,
      Narrator narrator) {
    Trace trace = run.trace();
    this.title = title;
    this.lesson = lesson;
    this.runtime = trace.runtime();
    this.settings =
        Phrases.joined(
            runtime.product(),
            narrator
                .phrases()
                .on(runtime)
                .text(Phrases.key("picture.modules", trace.moduleSystem())));
    this.inputs = inputs.inWords(narrator);
    this.files = trace.files();
    this.callbacks = QueueEntry.allIn(trace, narrator);
    this.startsWithTheScript =
        trace.journal().callbacks().stream()
            .noneMatch(first -> first.number() == 1 && !first.task().kind().isEntry());
    this.orders =
        Stream.concat(Stream.of(trace), others)
            .limit(MOST_ORDERS)
            .map(order -> Transcription.of(order, LINES_KEPT, narrator.phrases()))
            .toList();
    this.verdict = run.verdict();
    this.remarks = remarksOn(trace, narrator);
  }

  private static List<Sentence> remarksOn(Trace trace, Narrator narrator) {
    List<Sentence> remarks = new ArrayList<>();
    Ending ending = trace.ending().orElseThrow();
    if (ending.status() != 0 || !(ending instanceof Ending.RanDry)) {
      remarks.add(narrator.ending(trace));
    }
    List<String> requests = new RequestWords(narrator.phrases()).report(trace.exchanges());
    requests.stream().limit(MOST_REQUESTS).map(Sentence::plain).forEach(remarks::add);
    if (requests.size() > MOST_REQUESTS) {
      remarks.add(
          narrator.phrases().counted("picture.more-lines", requests.size() - MOST_REQUESTS));
    }
    trace.notes().forEach(note -> remarks.add(narrator.noteWithLine(note, trace.runtime())));
    return remarks;
  }
}
