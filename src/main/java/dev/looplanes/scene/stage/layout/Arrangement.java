package dev.looplanes.scene.stage.layout;

import static java.util.Objects.requireNonNull;

import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.stage.Track;
import dev.looplanes.scene.stage.layout.ZoneSize.Fit;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One way to arrange the zones at a width. The short queues are beside the stack. The loop is under
 * them or, where width is scarce, under the stack too. What waits outside the loop comes last.
 */
public final class Arrangement {
  /** Between zones; wide enough for an arrow to pass. */
  static final double GAP = 12;

  /** Between the stack and what feeds it. */
  static final double CHANNEL = 30;

  /** Between two stops, where the track and its direction show. */
  private static final double STRETCH = 21;

  private static final double LEAST_BEND = 18;
  private static final double WIDEST_BEND = 56;
  private static final double WIDEST_STACK = 280;

  /** The line that says what runs next, with the space above it. */
  private static final double FOOTER = 27;

  private static final double MOST_AIR = 110;
  private static final double MOST_GROWTH = 70;

  /** The places of everything, in the stage's own units. */
  public record Plan(Map<Zone, Rect> zones, Rect track, Rect caption, Rect footer) {
    public Rect placeOf(Zone zone) {
      return requireNonNull(zones.get(zone));
    }
  }

  private final Zones zones;
  private final double width;
  private final boolean isLoopWide;
  private final double stackWidth;
  private final List<ZoneRow> queues;
  private final List<ZoneRow> stops;
  private final List<ZoneRow> outside;

  private Arrangement(
      Zones zones,
      double width,
      boolean isLoopWide,
      double stackWidth,
      List<ZoneRow> queues,
      List<ZoneRow> stops,
      List<ZoneRow> outside) {
    this.zones = zones;
    this.width = width;
    this.isLoopWide = isLoopWide;
    this.stackWidth = stackWidth;
    this.queues = queues;
    this.stops = stops;
    this.outside = outside;
  }

  /** Absent if the width is too small for it. */
  static Optional<Arrangement> at(Zones zones, double width, boolean isLoopWide, Fit ofTheStack) {
    double stack = Math.min(WIDEST_STACK, zones.stack().widthFor(ofTheStack));
    double beside = width - stack - CHANNEL;
    double loop = isLoopWide ? width : beside;
    List<ZoneSize> phases = zones.of(Lane.Role.PHASE);
    int half = (phases.size() + 1) / 2;
    Optional<List<ZoneRow>> queues =
        rows(zones.of(Lane.Role.SHORT_QUEUE).stream().map(List::of).toList(), beside, 0);
    Optional<List<ZoneRow>> stops =
        rows(
            List.of(phases.subList(0, half), phases.subList(half, phases.size())),
            loop - 2 * LEAST_BEND,
            STRETCH);
    Optional<List<ZoneRow>> outside = outside(zones.of(Lane.Role.OUTSIDE), width);
    return queues.isEmpty()
            || stops.isEmpty()
            || outside.isEmpty()
            || zones.widthOfOutlook() > width
            || zones.widthOfCaption() > loop - 2 * LEAST_BEND
        ? Optional.empty()
        : Optional.of(
            new Arrangement(
                zones, width, isLoopWide, stack, queues.get(), stops.get(), outside.get()));
  }

  private static Optional<List<ZoneRow>> rows(List<List<ZoneSize>> rows, double room, double gap) {
    List<ZoneRow> fitting =
        rows.stream().flatMap(row -> ZoneRow.within(row, room, gap).stream()).toList();
    return fitting.size() == rows.size() ? Optional.of(fitting) : Optional.empty();
  }

  /** In one row or two, whichever is lower. */
  private static Optional<List<ZoneRow>> outside(List<ZoneSize> boxes, double room) {
    if (boxes.isEmpty()) {
      return Optional.of(List.of());
    }
    return IntStream.range(0, boxes.size())
        .mapToObj(
            cut ->
                cut == 0
                    ? List.of(boxes)
                    : List.of(boxes.subList(0, cut), boxes.subList(cut, boxes.size())))
        .flatMap(split -> rows(split, room, GAP).stream())
        .min(Comparator.comparingDouble(Arrangement::heightOf));
  }

  /** With a gap for each. */
  private static double heightOf(List<ZoneRow> rows) {
    return rows.stream().mapToDouble(row -> row.height() + GAP).sum();
  }

  private double loopWidth() {
    return isLoopWide ? width : width - stackWidth - CHANNEL;
  }

  private double captionHeight() {
    return zones.heightOfCaption(loopWidth() - 2 * LEAST_BEND);
  }

  private double loopHeight() {
    return stops.get(0).height()
        + captionHeight()
        + Math.max(stops.get(1).height(), Track.THICKNESS * 2);
  }

  private double heightBesideStack() {
    return heightOf(queues) + (isLoopWide ? -GAP : loopHeight());
  }

  private double stackHeight() {
    return Math.max(zones.stack().heightAt(stackWidth), heightBesideStack());
  }

  double height() {
    return stackHeight() + (isLoopWide ? GAP + loopHeight() : 0) + heightOf(outside) + FOOTER;
  }

  /**
   * How many things make it harder to read: labels that wrap, and queues that stand like a stack.
   */
  double flaws() {
    double queueRows =
        queues.stream()
            .mapToDouble(
                row ->
                    Math.max(0, row.height() - 2 * ChipSizes.ONE_LINE - GAP) / ChipSizes.ONE_LINE)
            .sum();
    return Stream.of(queues, stops, outside).flatMap(List::stream).mapToDouble(ZoneRow::wraps).sum()
        + (stackWidth + 0.01 < Math.min(WIDEST_STACK, zones.stack().widthFor(Fit.UNBROKEN_LABELS))
            ? 3
            : 0)
        + queueRows;
  }

  /**
   * Spare height goes into the gaps and the middle of the loop, and what is left to the margins.
   */
  Plan plan(double room) {
    double unused =
        Math.max(0, room - height()) + (isLoopWide ? 0 : stackHeight() - heightBesideStack());
    int gaps = queues.size() + outside.size();
    double gap = GAP + Math.min(GAP, Math.min(unused * 0.4, Math.max(0, room - height())) / gaps);
    double air = Math.min(MOST_AIR, unused - (gap - GAP) * gaps);
    double loopHeight = loopHeight() + air;
    double ofQueues = heightOf(queues) + (gap - GAP) * queues.size();
    double upper =
        Math.max(zones.stack().heightAt(stackWidth), ofQueues + (isLoopWide ? -gap : loopHeight));
    double total =
        upper
            + (isLoopWide ? gap + loopHeight : 0)
            + heightOf(outside)
            + (gap - GAP) * outside.size();
    double top = Math.max(0, (room - total - FOOTER) / 2);

    Map<Zone, Rect> places = new LinkedHashMap<>();
    places.put(Zone.STACK, Rect.at(0, top, stackWidth, upper));
    double y = isLoopWide ? top + (upper - ofQueues + gap) / 2 : top;
    for (ZoneRow queue : queues) {
      y = fill(queue, new Rect(stackWidth + CHANNEL, width, y, queue.height()), places) + gap;
    }
    Rect loop =
        new Rect(
            width - loopWidth(),
            width,
            isLoopWide ? top + upper + gap : top + upper - loopHeight,
            loopHeight);
    Rect first = new Rect(loop.left(), loop.right(), loop.top(), stops.get(0).height());
    double lowest = Math.max(stops.get(1).height(), Track.THICKNESS * 2);
    Rect second = new Rect(loop.left(), loop.right(), loop.bottom() - lowest, lowest);
    spread(stops.get(0), first, false, places);
    spread(stops.get(1), second, true, places);
    y = loop.bottom() + gap;
    for (ZoneRow row : outside) {
      y = fill(row, new Rect(0, width, y, row.height()), places) + gap;
    }
    return new Plan(
        places,
        new Rect(
            loop.left() + Track.THICKNESS,
            loop.right() - Track.THICKNESS,
            first.middle(),
            second.middle() - first.middle()),
        new Rect(
            loop.left() + LEAST_BEND,
            loop.right() - LEAST_BEND,
            first.bottom() + air / 2,
            captionHeight()),
        Rect.at(0, top + total + FOOTER - ChipSizes.LINE + 2, width, ChipSizes.LINE));
  }

  /** Gives the y at which the row ends. */
  private static double fill(ZoneRow row, Rect room, Map<Zone, Rect> places) {
    double extra =
        (room.width() - row.width() - GAP * (row.boxes().size() - 1)) / row.boxes().size();
    double x = room.left();
    for (int i = 0; i < row.boxes().size(); i++) {
      Rect place = Rect.at(x, room.top(), row.widths().get(i) + extra, room.height());
      places.put(row.boxes().get(i).zone(), place);
      x = place.right() + GAP;
    }
    return room.bottom();
  }

  /** Along the track, which runs clockwise. */
  private static void spread(
      ZoneRow row, Rect room, boolean runsLeftwards, Map<Zone, Rect> places) {
    int count = row.boxes().size();
    long cards = row.boxes().stream().filter(box -> !box.isStation()).count();
    double spare = room.width() - row.width() - STRETCH * (count - 1) - 2 * LEAST_BEND;
    double growth = cards == 0 ? 0 : Math.min(MOST_GROWTH, spare / 3 / cards);
    spare -= growth * cards;
    double bend =
        LEAST_BEND
            + (count == 1 ? spare / 2 : Math.min(WIDEST_BEND - LEAST_BEND, spare / (count + 1)));
    double stretch = STRETCH + (count <= 1 ? 0 : (spare - 2 * (bend - LEAST_BEND)) / (count - 1));
    double along = bend;
    for (int i = 0; i < count; i++) {
      ZoneSize box = row.boxes().get(i);
      double width = row.widths().get(i) + (box.isStation() ? 0 : growth);
      double height = Math.min(room.height(), box.heightAt(width));
      width = box.heightAt(width) > height ? row.widths().get(i) : width;
      places.put(
          box.zone(),
          Rect.at(
              runsLeftwards ? room.right() - along - width : room.left() + along,
              room.middle() - height / 2,
              width,
              height));
      along += width + stretch;
    }
  }
}
