package dev.looplanes.analysis.findings;

import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the findings in which a rejection or an event came to nothing. */
final class LostOutcomes {
  private final Trace trace;
  private final ProgramTree tree;
  private final Ending ending;
  private final Map<Span, List<Span>> chains = new HashMap<>();

  LostOutcomes(Trace trace, ProgramTree tree, Ending ending) {
    this.tree = tree;
    this.trace = trace;
    this.ending = ending;
  }

  Stream<Finding> read() {
    return Stream.concat(
        Finding.incidentsIn(trace, Incident.DroppedRejection.class)
            .filter(drop -> !isARivalInput(drop))
            .map(drop -> at(drop, drop.serial(), new Evidence.SettledTwice(drop))),
        Finding.incidentsIn(trace, Incident.UnheardEvent.class)
            .filter(event -> hasRunItsCourse())
            .map(event -> at(event, event.serial(), new Evidence.MissedEvent(event))));
  }

  /** A race that is written by hand gives each input the same chain, and one of them came first. */
  private boolean isARivalInput(Incident.DroppedRejection drop) {
    return !drop.isInTheSameTurn()
        && chains.computeIfAbsent(drop.code(), this::chainsAround).stream()
            .anyMatch(chain -> chain.contains(drop.settledAt()) && !chain.contains(drop.madeAt()));
  }

  private List<Span> chainsAround(Span code) {
    return Stream.iterate(tree.nodeAt(code), node -> !(node instanceof Program), tree::parentOf)
        .filter(PromiseFate::isLink)
        .map(Node::span)
        .toList();
  }

  /** Otherwise the event might yet have come again. */
  private boolean hasRunItsCourse() {
    return ending instanceof Ending.RanDry
        || ending instanceof Ending.UnsettledAwait
        || ending instanceof Ending.ExitCalled;
  }

  /** It has no step of its own, but its statement usually has the one before. */
  private Finding at(Incident incident, int serial, Evidence evidence) {
    int next = Math.min(trace.stepOf(serial), trace.steps().size() - 1);
    Span before = next == 0 ? null : trace.steps().get(next - 1).span();
    boolean isItsStatement = before != null && before.startsOnTheLineOf(incident.code());
    return new Finding(incident.code(), isItsStatement ? next - 1 : next, 1, evidence);
  }
}
