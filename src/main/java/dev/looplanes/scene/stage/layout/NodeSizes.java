package dev.looplanes.scene.stage.layout;

import dev.looplanes.scene.stage.graph.GraphNode;
import dev.looplanes.scene.stage.graph.NodeChip;
import dev.looplanes.scene.stage.graph.PromiseGraph;
import java.util.HashMap;
import java.util.Map;

/** How much room each node of a promise graph takes at its widest. */
final class NodeSizes {
  /** The tag's includes its edge, and is 0 if the node never has one. */
  record Widths(double label, double status, double tag) {
    double width(boolean isOnOneLine) {
      return 2 * GraphBox.NODE_PADDING
          + (isOnOneLine ? label + ChipSizes.SPACE + status : Math.max(label, status));
    }
  }

  private final PromiseGraph graph;
  private final ChipSizes chips;
  private final Map<GraphNode, Widths> measured = new HashMap<>();

  NodeSizes(PromiseGraph graph, ChipSizes chips) {
    this.graph = graph;
    this.chips = chips;
  }

  PromiseGraph graph() {
    return graph;
  }

  Widths of(GraphNode node) {
    return measured.computeIfAbsent(node, this::measure);
  }

  private Widths measure(GraphNode node) {
    double label = 0;
    double status = 0;
    double tag = 0;
    for (NodeChip form : graph.formsOf(node)) {
      label = Math.max(label, chips.widthOf(form.chip().label()));
      status = Math.max(status, chips.widthOfStatus(form.chip().status()));
      if (form.settler() != null) {
        tag =
            Math.max(
                tag,
                chips.widthOfStatus(form.settler().label())
                    + 2 * ChipSizes.PADDING
                    + GraphBox.TAG_GAP);
      }
    }
    return new Widths(label, status, tag);
  }
}
