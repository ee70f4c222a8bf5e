package dev.looplanes.scene.stage.layout;

import static java.util.Objects.requireNonNull;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.state.StageReader;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The boxes of a run's zones, each of which shows at most so many chips, and the caption among
 * them.
 */
public final class Zones {
  public static final double CAPTION_LINE = 20;

  private static final double CAPTION_MARGIN = 6;

  /** A zone that overflows whatever its size is better off with few chips and large type. */
  private static final int MOST_OF_AN_OVERFLOW = 6;

  private static final int MOST_ALIKE = 4;
  private static final int MOST_ROWS = 8;

  private final Map<Zone, ZoneBox> boxes = new LinkedHashMap<>();
  private final @Nullable GraphBox graph;
  private final double heading;
  private final double remark;
  private final double outlook;

  public Zones(StageReader reader, Demand demand, Sheet sheet, StageType type, int mostChips) {
    Phrases words = sheet.words().on(reader.trace().runtime());
    ChipSizes sizes = new ChipSizes(sheet, type);
    graph =
        reader.zones().contains(Zone.PROMISES)
            ? new GraphBox(
                demand.ofTheGraph(mostAlike(mostChips)),
                mostRows(mostChips),
                Zone.PROMISES.title(words),
                sheet,
                sizes)
            : null;
    for (Zone zone : reader.zones().stream().filter(zone -> !zone.equals(Zone.PROMISES)).toList()) {
      boolean overflows =
          demand.of(zone).stream().anyMatch(crowd -> crowd.total() > crowd.chips().size());
      boxes.put(
          zone,
          new ZoneBox(
              zone,
              zone.title(words),
              demand,
              sizes,
              sheet,
              overflows ? Math.min(mostChips, MOST_OF_AN_OVERFLOW) : mostChips));
    }
    outlook = demand.widthOfOutlook();
    heading =
        demand.headings().stream()
            .mapToDouble(text -> sheet.type().width(text, StageType.TITLE))
            .max()
            .orElse(0);
    remark =
        demand.remarks().stream()
            .mapToDouble(text -> sheet.type().width(text, type.status()))
            .max()
            .orElse(0);
  }

  /** Short of room, the graph first folds more of its like promises, and then gives up rows. */
  private static int mostAlike(int mostChips) {
    return mostChips > Listing.MOST_SHOWN ? MOST_ALIKE : mostChips >= 12 ? 2 : 1;
  }

  private static int mostRows(int mostChips) {
    return Math.min(MOST_ROWS, mostChips);
  }

  Optional<GraphBox> graph() {
    return Optional.ofNullable(graph);
  }

  ZoneBox stack() {
    return of(Zone.STACK);
  }

  public ZoneBox of(Zone zone) {
    return requireNonNull(boxes.get(zone));
  }

  List<ZoneSize> of(Lane.Role role) {
    return Stream.<ZoneSize>concat(graph().stream(), boxes.values().stream())
        .filter(box -> box.zone().role() == role)
        .toList();
  }

  /** The remark may take two lines. */
  double widthOfCaption() {
    return Math.max(heading, remark * 0.6);
  }

  double heightOfCaption(double width) {
    return (remark <= width ? 2 : 3) * CAPTION_LINE + 2 * CAPTION_MARGIN;
  }

  double widthOfOutlook() {
    return outlook;
  }
}
