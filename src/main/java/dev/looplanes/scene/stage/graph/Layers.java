package dev.looplanes.scene.stage.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The graph's connected parts, and each node's distance from the left within its part. */
final class Layers {
  /**
   * A node in the order in which to place it.
   *
   * @param anchor an earlier one that it is joined to; absent for the first of a part
   */
  record Visit(GraphNode node, int layer, @Nullable Visit anchor) {}

  private final PromiseGraph graph;
  private final int[] layers;

  private Layers(PromiseGraph graph) {
    this.graph = graph;
    this.layers = new int[graph.nodes().size()];
  }

  /** A chain is visited to its end before anything branches off it, so that it gets one row. */
  static List<List<Visit>> partsOf(PromiseGraph graph) {
    Layers layers = new Layers(graph);
    layers.assign();
    return layers.parts();
  }

  /**
   * Each waiter is to the right of its sources, and each source as close to its waiters as it can
   * be.
   */
  private void assign() {
    List<GraphNode> order = sourcesFirst();
    int[] ranks = new int[layers.length];
    for (int rank = 0; rank < order.size(); rank++) {
      ranks[order.get(rank).index()] = rank;
    }
    Predicate<GraphEdge> isForward =
        edge -> ranks[edge.source().index()] < ranks[edge.waiter().index()];
    for (GraphNode node : order) {
      layers[node.index()] =
          graph.edgesInto(node).stream()
              .filter(isForward)
              .mapToInt(edge -> layers[edge.source().index()] + 1)
              .max()
              .orElse(0);
    }
    for (int rank = order.size() - 1; rank >= 0; rank--) {
      GraphNode node = order.get(rank);
      graph.edgesOutOf(node).stream()
          .filter(isForward)
          .mapToInt(edge -> layers[edge.waiter().index()] - 1)
          .min()
          .ifPresent(layer -> layers[node.index()] = layer);
    }
  }

  /** A ring of waits is broken at its oldest node. */
  private List<GraphNode> sourcesFirst() {
    int[] unmet = graph.nodes().stream().mapToInt(node -> graph.edgesInto(node).size()).toArray();
    Set<GraphNode> order = new LinkedHashSet<>();
    Deque<GraphNode> ready =
        new ArrayDeque<>(graph.nodes().stream().filter(node -> unmet[node.index()] == 0).toList());
    Iterator<GraphNode> oldest = graph.nodes().iterator();
    while (order.size() < unmet.length) {
      GraphNode node = ready.isEmpty() ? oldest.next() : ready.remove();
      if (order.add(node)) {
        graph.edgesOutOf(node).stream()
            .map(GraphEdge::waiter)
            .filter(waiter -> --unmet[waiter.index()] == 0)
            .forEach(ready::add);
      }
    }
    return List.copyOf(order);
  }

  private List<List<Visit>> parts() {
    List<List<Visit>> parts = new ArrayList<>();
    BitSet seen = new BitSet();
    for (GraphNode first : graph.nodes()) {
      List<Visit> part = new ArrayList<>();
      Deque<Visit> ahead = new ArrayDeque<>(List.of(visitOf(first, null)));
      for (Visit visit = ahead.poll(); visit != null; visit = ahead.poll()) {
        if (!seen.get(visit.node.index())) {
          seen.set(visit.node.index());
          part.add(visit);
          List<GraphNode> neighbours =
              new ArrayList<>(
                  Stream.concat(
                          graph.edgesOutOf(visit.node).stream().map(GraphEdge::waiter),
                          graph.edgesInto(visit.node).stream().map(GraphEdge::source))
                      .toList());
          Collections.reverse(neighbours);
          for (GraphNode neighbour : neighbours) {
            if (!seen.get(neighbour.index())) {
              ahead.push(visitOf(neighbour, visit));
            }
          }
        }
      }
      if (!part.isEmpty()) {
        parts.add(part);
      }
    }
    return parts;
  }

  private Visit visitOf(GraphNode node, @Nullable Visit anchor) {
    return new Visit(node, layers[node.index()], anchor);
  }
}
