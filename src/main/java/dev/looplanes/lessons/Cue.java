package dev.looplanes.lessons;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A moment of a run, named by what happens and not by its step: {@code 2nd queues setTimeout(}.
 *
 * @param subject code, printed text or a phase, as the kind has it; or empty
 * @param ordinal which of the moments that it fits, from 1
 */
public record Cue(Kind kind, String subject, int ordinal) {
  private static final Pattern FORM =
      Pattern.compile("(?is)(?:([1-9]\\d{0,4})(?:st|nd|rd|th)\\s+)?([a-z]+):?(?:\\s+(.*))?");
  private static final int LONGEST_SUBJECT_IN_LINES = 4;

  /** In the order in which they are tried to name a step. */
  public enum Kind {
    START,
    END,
    PRINTS,
    STARTS,
    QUEUES,
    FINISHES,
    SLEEPS,
    WAKES,
    PAINTS,
    BLOCKS,
    REPEATS,
    ENTERS,
    REACHES;

    /** Whether its subject is code, which stands for the line on which it starts. */
    boolean namesCode() {
      return this == STARTS || this == QUEUES || this == FINISHES || this == REACHES;
    }

    boolean hasASubject() {
      return namesCode() || this == PRINTS || this == ENTERS;
    }
  }

  static Optional<Cue> parse(String text) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      return Optional.empty();
    }
    String subject = Objects.requireNonNullElse(form.group(3), "");
    int ordinal = form.group(1) == null ? 1 : Integer.parseInt(form.group(1));
    return Stream.of(Kind.values())
        .filter(
            kind ->
                kind.name().equalsIgnoreCase(form.group(2))
                    && kind.hasASubject() != subject.isEmpty())
        .filter(
            kind ->
                kind != Kind.ENTERS
                    || Look.named(subject).filter(Look.AtLane.class::isInstance).isPresent())
        .findFirst()
        .map(kind -> new Cue(kind, subject, ordinal));
  }

  /** As a lesson writes it. */
  public String text() {
    int last = ordinal % 100 / 10 == 1 ? 0 : ordinal % 10;
    String rank =
        ordinal == 1
            ? ""
            : ordinal + (last == 1 ? "st " : last == 2 ? "nd " : last == 3 ? "rd " : "th ");
    return (rank + kind.name().toLowerCase(Locale.ROOT) + " " + subject).strip();
  }

  /** Absent if the run never comes to it. */
  public OptionalInt stepIn(Trace trace) {
    return steps(trace).skip(ordinal - 1).findFirst();
  }

  /** Absent for a step that is about nothing in the entry's code or the loop. */
  public static Optional<Cue> naming(Trace trace, int step) {
    CodeText code = new CodeText(trace.source().text());
    return Stream.of(Kind.values())
        .flatMap(
            kind -> subjectsAt(kind, trace, step, code).map(subject -> new Cue(kind, subject, 1)))
        .filter(cue -> cue.steps(trace).anyMatch(fits -> fits == step))
        .findFirst()
        .map(
            cue ->
                new Cue(
                    cue.kind,
                    cue.subject,
                    (int) cue.steps(trace).filter(fits -> fits <= step).count()));
  }

  private static Stream<String> subjectsAt(Kind kind, Trace trace, int index, CodeText code) {
    Step step = trace.steps().get(index);
    if (kind.namesCode()) {
      List<String> lines = trace.source().text().lines().toList();
      return linesOf(kind, trace, step)
          .filter(line -> line <= lines.size())
          .flatMap(
              line ->
                  IntStream.rangeClosed(
                          line, Math.min(lines.size(), line + LONGEST_SUBJECT_IN_LINES - 1))
                      .mapToObj(
                          end ->
                              String.join(" ", lines.subList(line - 1, end))
                                  .replaceAll("\\s+", " ")
                                  .strip())
                      .filter(text -> code.lineOf(text) == line));
    }
    return switch (kind) {
      case PRINTS ->
          printedAt(trace, index)
              .flatMap(String::lines)
              .map(String::strip)
              .filter(line -> !line.isEmpty())
              .limit(1);
      case ENTERS ->
          Stream.ofNullable(phaseEntered(step.event())).map(lane -> new Look.AtLane(lane).id());
      default -> Stream.of("");
    };
  }

  private IntStream steps(Trace trace) {
    int line = kind.namesCode() ? new CodeText(trace.source().text()).lineOf(subject) : 0;
    Look phase = kind == Kind.ENTERS ? Look.named(subject).orElse(null) : null;
    return IntStream.range(0, trace.steps().size())
        .filter(
            index -> {
              Step step = trace.steps().get(index);
              Event event = step.event();
              return switch (kind) {
                case START -> index == 0;
                case END -> event instanceof Event.Ended;
                case PRINTS ->
                    printedAt(trace, index)
                        .flatMap(String::lines)
                        .anyMatch(text -> text.strip().startsWith(subject));
                case STARTS, QUEUES, FINISHES, REACHES ->
                    linesOf(kind, trace, step).anyMatch(own -> own == line);
                case SLEEPS ->
                    event instanceof Event.PageSleeps
                        || (event instanceof Event.PollEntered poll && poll.sleep() != 0);
                case WAKES -> event instanceof Event.Woke;
                case PAINTS -> event instanceof Event.Painted;
                case BLOCKS -> event instanceof Event.Blocked;
                case REPEATS -> event instanceof Event.Folded;
                case ENTERS -> phase instanceof Look.AtLane at && at.lane() == phaseEntered(event);
              };
            });
  }

  private static Stream<String> printedAt(Trace trace, int index) {
    int from = index == 0 ? 0 : trace.steps().get(index - 1).state().outputs();
    return trace.outputs().subList(from, trace.steps().get(index).state().outputs()).stream()
        .map(Output::plain);
  }

  private static @Nullable Lane phaseEntered(Event event) {
    return event instanceof Event.PhaseEntered entered
        ? entered.phase()
        : event instanceof Event.PollEntered ? Lane.POLL : null;
  }

  private static Stream<Integer> linesOf(Kind kind, Trace trace, Step step) {
    return spansOf(kind, step)
        .filter(span -> span.file().equals(trace.source().fileName()))
        .map(Span::line);
  }

  private static Stream<Span> spansOf(Kind kind, Step step) {
    Event event = step.event();
    if (kind == Kind.REACHES) {
      return Stream.concat(Stream.ofNullable(step.span()), step.statements().stream());
    }
    if (kind == Kind.STARTS) {
      return spansOf(event instanceof Event.Started started ? started.task() : null);
    }
    if (kind == Kind.FINISHES) {
      return spansOf(event instanceof Event.Finished finished ? finished.task() : null);
    }
    if (event instanceof Event.PoolJobSubmitted submitted) {
      return Stream.ofNullable(submitted.job().origin());
    }
    Event.Parked pause = step.pause();
    return spansOf(
        event instanceof Event.Queued queued
            ? queued.task()
            : event instanceof Event.Arrived arrived
                ? arrived.task()
                : pause == null ? null : pause.resumption());
  }

  /** A callback goes by the call that handed it over, and by its own code. */
  private static Stream<Span> spansOf(@Nullable Task task) {
    return task == null || task.kind().isEntry()
        ? Stream.empty()
        : Stream.concat(Stream.ofNullable(task.origin()), Stream.ofNullable(task.code()));
  }
}
