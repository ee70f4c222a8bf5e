package dev.looplanes.scene.stage.layout;

import dev.looplanes.scene.stage.layout.ZoneSize.Fit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Zones side by side, each as wide as the room lets it be. */
record ZoneRow(List<ZoneSize> boxes, List<Double> widths, double height) {
  /** Absent if they do not fit even at their narrowest. */
  static Optional<ZoneRow> within(List<ZoneSize> boxes, double room, double gap) {
    double[] widths = boxes.stream().mapToDouble(box -> box.widthFor(Fit.WRAPPED)).toArray();
    double spare = room - gap * (boxes.size() - 1) - Arrays.stream(widths).sum();
    if (spare < 0) {
      return Optional.empty();
    }
    for (Fit fit : Fit.values()) {
      // The smallest wants first, since half of what a zone lacks may be of no use to it.
      List<Integer> order =
          IntStream.range(0, boxes.size())
              .boxed()
              .sorted(Comparator.comparingDouble(i -> boxes.get(i).widthFor(fit) - widths[i]))
              .toList();
      for (int rank = 0; rank < order.size(); rank++) {
        int i = order.get(rank);
        double share = fit == Fit.ONE_ROW ? spare / (order.size() - rank) : spare;
        double added = Math.max(0, Math.min(share, boxes.get(i).widthFor(fit) - widths[i]));
        widths[i] += added;
        spare -= added;
      }
    }
    double height =
        IntStream.range(0, boxes.size())
            .mapToDouble(i -> boxes.get(i).heightAt(widths[i]))
            .max()
            .orElse(0);
    return Optional.of(new ZoneRow(boxes, Arrays.stream(widths).boxed().toList(), height));
  }

  double width() {
    return widths.stream().mapToDouble(Double::doubleValue).sum();
  }

  /** In how many zones a label has to wrap. */
  long wraps() {
    return IntStream.range(0, boxes.size())
        .filter(i -> widths.get(i) + 0.01 < boxes.get(i).widthFor(Fit.UNBROKEN_LABELS))
        .count();
  }
}
