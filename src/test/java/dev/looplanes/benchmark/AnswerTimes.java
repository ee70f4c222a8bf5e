package dev.looplanes.benchmark;

import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.WhyNarrator;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Trace;
import java.util.Locale;
import java.util.LongSummaryStatistics;

/**
 * Times every answer about one run: each question about each callback, promise and printed line.
 *
 * @param slowest in nanoseconds, from the question to its sentences
 * @param firstRead how long it takes to read the run's names and waits, which the first answer pays
 */
record AnswerTimes(int answers, long slowest, long firstRead) {
  static AnswerTimes of(Trace trace) {
    Narrator narrator = new Narrator(Locale.ENGLISH);
    long start = System.nanoTime();
    narrator.waits(trace);
    long firstRead = System.nanoTime() - start;
    LongSummaryStatistics times = new LongSummaryStatistics();
    for (CallbackRun run : trace.journal().callbacks()) {
      if (!run.isHidden()) {
        time(
            narrator,
            trace,
            new Topic.OfCallback(run.task().id()),
            trace.stepOf(run.scheduledIn()),
            times);
      }
    }
    for (PromiseHistory promise : narrator.names(trace).promises().all()) {
      time(narrator, trace, new Topic.OfPromise(promise.id()), promise.madeAt(), times);
    }
    for (int line = 0; line < trace.outputs().size(); line++) {
      time(narrator, trace, Topic.OfLine.of(trace, line), trace.outputs().get(line).step(), times);
    }
    return new AnswerTimes((int) times.getCount(), times.getMax(), firstRead);
  }

  private static void time(
      Narrator narrator, Trace trace, Topic topic, int step, LongSummaryStatistics times) {
    long start = System.nanoTime();
    WhyNarrator why = narrator.about(trace, topic, step);
    why.inShort();
    times.accept(System.nanoTime() - start);
    for (WhyQuestion question : why.inquiry().questions()) {
      start = System.nanoTime();
      narrator.about(trace, topic, step).answer(question, null);
      times.accept(System.nanoTime() - start);
    }
  }
}
