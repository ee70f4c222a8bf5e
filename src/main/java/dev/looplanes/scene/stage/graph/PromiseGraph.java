package dev.looplanes.scene.stage.graph;

import static dev.looplanes.analysis.promise.PromiseHistory.NEVER;

import dev.looplanes.analysis.promise.Dependency;
import dev.looplanes.analysis.promise.PromiseHistories;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.promise.PromiseState;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.PromiseFact.Link;
import dev.looplanes.trace.PromiseFact.Maker;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The nodes and edges that a run's promises ever have. */
public final class PromiseGraph {
  /** Promises are alike if one expression makes them, by calling one function. */
  private record Likeness(Maker maker, Span code, String function) {}

  private record Ends(GraphNode source, GraphNode waiter) {}

  private final PromiseHistories promises;
  private final Lifetimes lifetimes;
  private final NodeChips chips;
  private final List<GraphNode> nodes = new ArrayList<>();
  private final Map<Integer, GraphNode> byPromise = new HashMap<>();
  private final Map<GraphNode, List<GraphEdge>> incoming = new HashMap<>();
  private final Map<GraphNode, List<GraphEdge>> outgoing = new HashMap<>();

  /** Like promises fold into one node if more than so many are ever in the picture together. */
  public PromiseGraph(Trace trace, Narrator narrator, int mostAlike) {
    promises = narrator.names(trace).promises();
    lifetimes = new Lifetimes(trace, promises);
    chips = new NodeChips(trace, narrator, lifetimes);
    promises.all().stream()
        .filter(promise -> promise.madeAt() < trace.steps().size())
        .collect(Collectors.groupingBy(this::likenessOf, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(
            alike ->
                mostTogether(alike) > mostAlike ? Stream.of(alike) : alike.stream().map(List::of))
        .sorted(
            Comparator.comparingInt((List<PromiseHistory> members) -> members.get(0).madeAt())
                .thenComparingInt(members -> members.get(0).id()))
        .forEach(this::addNode);
    Map<Ends, List<GraphEdge.Stretch>> edges = new LinkedHashMap<>();
    for (GraphNode node : nodes) {
      for (PromiseHistory waiter : node.members()) {
        for (Dependency wait : waiter.waits()) {
          int last = wait.link() == Link.AWAIT ? wait.reacts() : lifetimes.lastStepOf(waiter);
          promises
              .of(wait.source())
              .ifPresent(
                  source ->
                      note(
                          edges,
                          node,
                          new GraphEdge.Stretch(
                              source, wait.link() == Link.LOCK, wait.begins(), last)));
        }
        if (waiter.lockedAt() != NEVER) {
          promises
              .of(waiter.lockedTo())
              .ifPresent(
                  source ->
                      note(
                          edges,
                          node,
                          new GraphEdge.Stretch(
                              source, true, waiter.lockedAt(), lifetimes.lastStepOf(waiter))));
        }
      }
    }
    edges.forEach(
        (ends, stretches) -> {
          GraphEdge edge = new GraphEdge(ends.source, ends.waiter, stretches);
          incoming.computeIfAbsent(ends.waiter, added -> new ArrayList<>()).add(edge);
          outgoing.computeIfAbsent(ends.source, added -> new ArrayList<>()).add(edge);
        });
  }

  /** Where some are left out, only the expression's count is known. */
  private Likeness likenessOf(PromiseHistory promise) {
    PromiseFact.Made made = promise.made();
    boolean goesByFunction =
        made.maker() == Maker.ASYNC_CALL && promises.countOf(made.code(), NEVER).isEmpty();
    return new Likeness(
        made.maker(), made.code(), goesByFunction ? NodeChips.withoutArguments(made.label()) : "");
  }

  private int mostTogether(List<PromiseHistory> alike) {
    PriorityQueue<Integer> lastSteps = new PriorityQueue<>();
    int most = 0;
    for (PromiseHistory promise : alike) {
      while (!lastSteps.isEmpty() && lastSteps.element() < promise.madeAt()) {
        lastSteps.remove();
      }
      lastSteps.add(lifetimes.lastStepOf(promise));
      most = Math.max(most, lastSteps.size());
    }
    return most;
  }

  private void addNode(List<PromiseHistory> members) {
    int first = members.get(0).madeAt();
    GraphNode node =
        new GraphNode(
            nodes.size(),
            members,
            first,
            members.stream().mapToInt(lifetimes::lastStepOf).reduce(first, Math::max));
    nodes.add(node);
    members.forEach(member -> byPromise.put(member.id(), node));
  }

  private void note(
      Map<Ends, List<GraphEdge.Stretch>> edges, GraphNode waiter, GraphEdge.Stretch stretch) {
    GraphNode source = byPromise.get(stretch.source().id());
    if (source != null && !source.equals(waiter)) {
      edges
          .computeIfAbsent(new Ends(source, waiter), added -> new ArrayList<>())
          .add(
              new GraphEdge.Stretch(
                  stretch.source(),
                  stretch.isLock(),
                  stretch.firstStep(),
                  Math.min(stretch.lastStep(), lifetimes.lastStepOf(stretch.source()))));
    }
  }

  public List<GraphNode> nodes() {
    return nodes;
  }

  public Optional<GraphNode> nodeOf(int promise) {
    return Optional.ofNullable(byPromise.get(promise));
  }

  public boolean isRejectedAt(int promise, int step) {
    return promises
        .of(promise)
        .filter(one -> one.stateAt(step) == PromiseState.REJECTED)
        .isPresent();
  }

  public List<GraphEdge> edgesInto(GraphNode node) {
    return incoming.getOrDefault(node, List.of());
  }

  List<GraphEdge> edgesOutOf(GraphNode node) {
    return outgoing.getOrDefault(node, List.of());
  }

  /** Those in the picture at that step, in the order of their appearance. */
  public List<GraphNode> nodesAt(int step) {
    return nodes.stream()
        .takeWhile(node -> node.firstStep() <= step)
        .filter(
            node ->
                step <= node.lastStep()
                    && node.members().stream().anyMatch(member -> lifetimes.shows(member, step)))
        .toList();
  }

  /** For a node that is in the picture at that step. */
  public NodeChip chipOf(GraphNode node, int step) {
    return chips.of(node, step).orElseThrow();
  }

  /** The forms that the node takes in its life, by which to size it. */
  public List<NodeChip> formsOf(GraphNode node) {
    return chips.formsOf(node);
  }
}
