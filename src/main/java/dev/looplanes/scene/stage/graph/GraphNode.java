package dev.looplanes.scene.stage.graph;

import dev.looplanes.analysis.promise.PromiseHistory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One promise, or the like ones that fold into a count. It keeps its place from its first step to
 * its last.
 *
 * @param index its position in the graph, by first appearance
 */
public record GraphNode(int index, List<PromiseHistory> members, int firstStep, int lastStep) {
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GraphNode that && index == that.index;
  }

  @Override
  public int hashCode() {
    return index;
  }
}
