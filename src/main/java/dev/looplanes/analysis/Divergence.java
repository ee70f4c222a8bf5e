package dev.looplanes.analysis;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Walks two runs of one program side by side, to find where they part. */
final class Divergence {
  private static final int NEVER = Integer.MAX_VALUE;

  private final Trace first;
  private final Trace second;
  private final CallbackOrder firstTurns;
  private final CallbackOrder secondTurns;
  private final int write;

  Divergence(Trace first, Trace second) {
    this.first = first;
    this.second = second;
    this.firstTurns = new CallbackOrder(first);
    this.secondTurns = new CallbackOrder(second);
    this.write = findWrite();
  }

  /** The index of the first write that differs, or that only one of them has. */
  OptionalInt write() {
    return write == NEVER ? OptionalInt.empty() : OptionalInt.of(write);
  }

  Optional<Parting> parting() {
    int printing = Math.min(turnOfWrite(first, firstTurns), turnOfWrite(second, secondTurns));
    int parts = firstTurnOutOfStep(printing);
    int lastInStep = Math.min(printing, parts - 1);
    Optional<Parting> thrown = firstLoneThrow(lastInStep);
    if (thrown.isPresent()) {
      return thrown;
    }
    if (parts != NEVER && parts <= printing) {
      return Optional.of(
          new Parting(
              Parting.Kind.CALLBACK,
              start(first, firstTurns, parts),
              start(second, secondTurns, parts)));
    }
    if (printing != NEVER
        && !stopsInsteadOfWriting(first, firstTurns, printing)
        && !stopsInsteadOfWriting(second, secondTurns, printing)) {
      return Optional.of(
          new Parting(
              Parting.Kind.TEXT,
              writing(first, firstTurns, printing),
              writing(second, secondTurns, printing)));
    }
    return write == NEVER && endAlike()
        ? Optional.empty()
        : Optional.of(new Parting(Parting.Kind.ENDING, end(first), end(second)));
  }

  /** A number that the same callback prints, such as a time, counts only if nothing else does. */
  private int findWrite() {
    int inNumbers = NEVER;
    int shared = Math.min(first.outputs().size(), second.outputs().size());
    for (int i = 0; i < shared; i++) {
      Output a = first.outputs().get(i);
      Output b = second.outputs().get(i);
      // A crash report names the release and the file's URL, which is no news.
      if (a.text().equals(b.text()) || (isReport(a, first) && isReport(b, second) && endAlike())) {
        continue;
      }
      if (!firstTurns
              .nameAt(firstTurns.turnAt(a.step()))
              .equals(secondTurns.nameAt(secondTurns.turnAt(b.step())))
          || !withoutNumbers(a).equals(withoutNumbers(b))) {
        return i;
      }
      inNumbers = Math.min(inNumbers, i);
    }
    return first.outputs().size() == second.outputs().size() || areBothCutShort()
        ? inNumbers
        : shared;
  }

  /** Then it says nothing about the program that one got a little further than the other. */
  private boolean areBothCutShort() {
    return Stream.of(first, second).allMatch(trace -> trace.ending().orElseThrow().isCutShort());
  }

  private static String withoutNumbers(Output output) {
    return Output.VALUE.matcher(output.text()).replaceAll("#");
  }

  private static boolean isReport(Output output, Trace trace) {
    return output.step() == trace.steps().size() - 1;
  }

  private boolean endAlike() {
    Ending a = first.ending().orElseThrow();
    Ending b = second.ending().orElseThrow();
    return a.getClass() == b.getClass()
        && a.status() == b.status()
        && (a.isCutShort() || Objects.equals(a.span(), b.span()));
  }

  private int turnOfWrite(Trace trace, CallbackOrder turns) {
    return write < trace.outputs().size() && !isReport(trace.outputs().get(write), trace)
        ? turns.turnAt(trace.outputs().get(write).step())
        : NEVER;
  }

  /**
   * Silent callbacks may swap and the runs fall back into step. So this is the start of the stretch
   * that holds the given turn, if they are out of step there, and else of the first such stretch.
   */
  private int firstTurnOutOfStep(int printing) {
    Set<Object> unmatched = new HashSet<>();
    int earliest = NEVER;
    int latest = NEVER;
    int turns =
        areBothCutShort()
            ? Math.min(firstTurns.size(), secondTurns.size())
            : Math.max(firstTurns.size(), secondTurns.size());
    for (int i = 0; i < turns; i++) {
      Object a = firstTurns.nameAt(i);
      Object b = secondTurns.nameAt(i);
      if (unmatched.isEmpty()) {
        latest = a.equals(b) ? NEVER : i;
        earliest = Math.min(earliest, latest);
      }
      if (i == printing && latest != NEVER) {
        return latest;
      }
      for (Object name : List.of(a, b)) {
        if (!unmatched.remove(name)) {
          unmatched.add(name);
        }
      }
    }
    return earliest;
  }

  private Optional<Parting> firstLoneThrow(int lastTurn) {
    Parting.Point a = loneThrow(first, firstTurns, second, lastTurn).orElse(null);
    Parting.Point b = loneThrow(second, secondTurns, first, lastTurn).orElse(null);
    if (a != null && (b == null || statementsBefore(a, first) <= statementsBefore(b, second))) {
      return Optional.of(
          new Parting(
              Parting.Kind.THROW, a, start(second, secondTurns, firstTurns.turnAt(a.step()))));
    }
    return Optional.ofNullable(b)
        .map(
            at ->
                new Parting(
                    Parting.Kind.THROW,
                    start(first, firstTurns, secondTurns.turnAt(at.step())),
                    at));
  }

  private static long statementsBefore(Parting.Point point, Trace trace) {
    return trace.steps().stream()
        .limit(point.step() + 1L)
        .mapToLong(step -> step.statements().size())
        .sum();
  }

  /** The first throw, up to the given turn, from a place where the other run never throws. */
  private static Optional<Parting.Point> loneThrow(
      Trace trace, CallbackOrder turns, Trace other, int lastTurn) {
    Set<Optional<Span>> shared =
        other.steps().stream()
            .filter(Divergence::isThrow)
            .map(step -> Optional.ofNullable(step.span()))
            .collect(Collectors.toSet());
    for (int i = 0; i < trace.steps().size(); i++) {
      Step step = trace.steps().get(i);
      if (isThrow(step)
          && !shared.contains(Optional.ofNullable(step.span()))
          && turns.turnAt(i) <= lastTurn) {
        return Optional.of(new Parting.Point(i, step.state().running()));
      }
    }
    return Optional.empty();
  }

  private static boolean isThrow(Step step) {
    return step.event() instanceof Event.Threw || step.event() instanceof Event.Caught;
  }

  private boolean stopsInsteadOfWriting(Trace trace, CallbackOrder turns, int turn) {
    Ending ending = trace.ending().orElseThrow();
    return turnOfWrite(trace, turns) == NEVER
        && turn >= turns.size() - 1
        && !(ending instanceof Ending.RanDry || ending instanceof Ending.Served)
        && (ending.isCutShort() || !endAlike());
  }

  private Parting.Point writing(Trace trace, CallbackOrder turns, int turn) {
    Parting.Point start = start(trace, turns, turn);
    if (turnOfWrite(trace, turns) == turn) {
      return new Parting.Point(trace.outputs().get(write).step(), start.task());
    }
    // What the runtime itself prints after a callback stands against the other's next one.
    Trace writer = turnOfWrite(first, firstTurns) == turn ? first : second;
    return writer.outputs().get(write).number() == 0 ? start(trace, turns, turn + 1) : start;
  }

  private static Parting.Point start(Trace trace, CallbackOrder turns, int turn) {
    return turn < turns.size()
        ? new Parting.Point(turns.get(turn).step(), turns.get(turn).task())
        : end(trace);
  }

  private static Parting.Point end(Trace trace) {
    return new Parting.Point(trace.steps().size() - 1, null);
  }
}
