package dev.looplanes.scene.stage.graph;

import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.promise.PromiseState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** All the times that one node waits for another. */
public record GraphEdge(GraphNode source, GraphNode waiter, List<Stretch> stretches) {
  /** One wait, from the step at which it begins to the last that shows it. */
  record Stretch(PromiseHistory source, boolean isLock, int firstStep, int lastStep) {}

  /** How it is drawn at one step. */
  public record Look(PromiseState ofTheSource, boolean isLock) {}

  /** Of several waits, one that still holds counts most. */
  public Optional<Look> at(int step) {
    return stretches.stream()
        .filter(stretch -> stretch.firstStep <= step && step <= stretch.lastStep)
        .max(Comparator.comparingInt(stretch -> stretch.source.settledAt()))
        .map(stretch -> new Look(stretch.source.stateAt(step), stretch.isLock));
  }
}
