package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.analysis.why.Inquiry;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts a trace into words. */
public final class Narrator {
  /**
   * Less than this is the clock's rounding and the loop's own work. A chip and its sentence agree
   * on it.
   */
  public static final long NOTICEABLY_LATE = 2_000_000;

  /** Two lines on a projector. */
  static final int LONGEST_REASON = 150;

  private static final int LONGEST_ANSWER = 200;
  private static final int LONGEST_ENDING = 300;

  private static final int RUNS_KEPT = 4;

  private static final class KeptRun {
    final Trace trace;
    final RunLabels labels;
    private @Nullable Waits waits;

    KeptRun(Trace trace) {
      this.trace = trace;
      this.labels = new RunLabels(trace);
    }

    synchronized Waits waits() {
      if (waits == null) {
        waits = new Waits(trace);
      }
      return waits;
    }
  }

  private final Phrases phrases;
  private final Deque<SoftReference<KeptRun>> recent = new ArrayDeque<>();

  public Narrator(Locale locale) {
    this.phrases = new Phrases(locale);
  }

  /** Why this step happens now. */
  public Sentence reason(Trace trace, int stepIndex) {
    Moment moment = new Moment(trace, stepIndex);
    return finished(LONGEST_REASON, moment.event().accept(new Reasons(names(trace), moment)));
  }

  /** How the run ended, with the line and any hint. Empty while it goes on. */
  public Sentence ending(Trace trace) {
    return trace
        .ending()
        .map(
            ending ->
                new Endings(names(trace), new Moment(trace, trace.steps().size() - 1))
                    .inFull(ending))
        .map(sentence -> finished(LONGEST_ENDING, sentence))
        .orElse(new Sentence(List.of()));
  }

  /** What can be asked about something at that step. */
  public WhyNarrator about(Trace trace, Topic topic, int stepIndex) {
    Names names = names(trace);
    return new WhyNarrator(names, new Inquiry(waits(trace), names.promises(), topic, stepIndex));
  }

  /** Read once for a run, when first wanted. */
  public Waits waits(Trace trace) {
    return keptFor(trace).waits();
  }

  /** Why the guessed line cannot come at the step where the run prints another. */
  public Sentence tooEarly(Trace trace, int stepIndex, Output guessed, Output printed) {
    return finished(
        LONGEST_ANSWER,
        new Answers(names(trace)).tooEarly(new Moment(trace, stepIndex), guessed, printed));
  }

  public Sentence hint(Hint hint, Environment runtime) {
    return finished(LONGEST_ENDING, Endings.hint(phrases.on(runtime), hint));
  }

  /** How a run may differ from the real runtime's. */
  public Sentence note(Note.Kind kind, Environment runtime) {
    return phrases.on(runtime).say(Phrases.key("note", kind), runtime.product());
  }

  public Sentence noteWithLine(Note note, Environment runtime) {
    Span span = note.span();
    Sentence text = note(note.kind(), runtime);
    return span == null ? text : phrases.say("note.on-line", span.line(), text);
  }

  private Sentence finished(int length, Sentence sentence) {
    return phrases.capitalised(SentenceLength.within(length, sentence));
  }

  public Names names(Trace trace) {
    return new Names(keptFor(trace).labels, phrases.on(trace.runtime()));
  }

  /**
   * Reading a run's labels walks all its steps, so those of the last few runs are kept while there
   * is room.
   */
  @SuppressWarnings("ReferenceEquality")
  private synchronized KeptRun keptFor(Trace trace) {
    for (SoftReference<KeptRun> held : recent) {
      KeptRun kept = held.get();
      if (kept != null && kept.trace == trace) {
        return kept;
      }
    }
    if (recent.size() == RUNS_KEPT) {
      recent.removeLast();
    }
    KeptRun read = new KeptRun(trace);
    recent.addFirst(new SoftReference<>(read));
    return read;
  }

  public String laneName(Lane lane) {
    return phrases.laneName(lane);
  }

  /** What marks a console line as printed from this lane. */
  public String laneTag(Lane lane) {
    return phrases.text(Phrases.key("lane.tag", lane));
  }

  public String duration(long nanos) {
    return phrases.duration(nanos);
  }

  /** A time since the process began. */
  public String instant(long nanos) {
    return phrases.instant(nanos);
  }

  public String count(long count) {
    return phrases.count(count);
  }

  /** Such as "2 timers, 1 immediate". */
  public String alive(Map<Resource, Integer> alive) {
    return phrases.alive(alive);
  }

  /** Why a file cannot be read, by the reason that reading it gave. */
  public String unreadable(Enum<?> reason, String fileName) {
    return phrases.text(Phrases.key("unreadable", reason), fileName);
  }

  /** What is wrong on a line of a lesson's comment, by the kind that reading it gave. */
  public String mistake(Enum<?> kind, String fileName, int line, String text) {
    return phrases.text(Phrases.key("mistake", kind), fileName, String.valueOf(line), text);
  }

  /** Such as "Race: 2 possible orders". */
  public String verdict(Verdict verdict) {
    return new Verdicts(phrases).headline(verdict);
  }

  /** What varies between real runs, and what the search has not covered. Empty if nothing does. */
  public String grounds(Verdict verdict) {
    return new Verdicts(phrases).grounds(verdict);
  }

  /** The verdict, and which of the orders is shown if there are several. */
  public String verdictOfRun(Verdict verdict) {
    return verdict.isRace()
        ? phrases.text("verdict.with-order", verdict(verdict), count(verdict.shown()))
        : verdict(verdict);
  }

  public String outcomeHeading(int number, int status) {
    return status == 0
        ? phrases.text("verdict.order", count(number))
        : phrases.text("verdict.order-with-status", count(number), count(status));
  }

  /** The bundle itself, for the words of pictures and commands. */
  public Phrases phrases() {
    return phrases;
  }
}
