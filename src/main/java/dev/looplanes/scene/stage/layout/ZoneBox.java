package dev.looplanes.scene.stage.layout;

import static java.util.Objects.requireNonNull;

import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.layout.ChipSizes.Footprint;
import dev.looplanes.scene.stage.layout.ChipSizes.Setting;
import dev.looplanes.scene.stage.layout.Demand.Crowd;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A zone's size for its fullest moment, and the places of its title and its chips. */
public final class ZoneBox implements ZoneSize {
  public static final double PADDING = 6;
  public static final double TITLE_INSET = 10;
  static final double HEADER = 25;

  private static final double GAP = 5;
  private static final double STATION = 28;

  /** Above the stack's top frame, for the arrow of a push or a pop. */
  private static final double HEADROOM = 16;

  private static final double NARROWEST_STACK = 120;

  record Slot(Rect place, Setting setting) {}

  /** The first chips of a crowd, and the count of the rest if any is left out. */
  record Slots(List<Slot> chips, @Nullable Rect more, double height) {}

  private final Zone zone;
  private final String title;
  private final Sheet sheet;
  private final ChipSizes sizes;
  private final List<Crowd> crowds;
  private final int mostChips;
  private final double titleWidth;
  private final double narrowestChip;
  private final double widestUnbroken;

  /** By the number of digits. */
  private final Map<Integer, Double> widthsOfMore = new HashMap<>();

  private final Map<Fit, Double> widths = new EnumMap<>(Fit.class);

  ZoneBox(Zone zone, String title, Demand demand, ChipSizes sizes, Sheet sheet, int mostChips) {
    this.zone = zone;
    this.title = title;
    this.sheet = sheet;
    this.sizes = sizes;
    this.crowds = demand.of(zone);
    this.mostChips = mostChips;
    this.titleWidth = sheet.type().width(title, StageType.TITLE) + 2 * TITLE_INSET;
    this.narrowestChip =
        crowds.stream()
            .flatMap(crowd -> crowd.chips().stream())
            .mapToDouble(sizes::onOneLine)
            .min()
            .orElse(0);
    this.widestUnbroken = widest(sizes::unbroken);
    double least = zone.equals(Zone.STACK) ? Math.max(NARROWEST_STACK, titleWidth) : titleWidth;
    double word =
        Stream.of(title.split(" ", -1))
            .mapToDouble(one -> sheet.type().width(one, StageType.TITLE))
            .max()
            .orElse(0);
    double more =
        crowds.stream()
            .mapToDouble(crowd -> widthOfMore(crowd.total() - shownOf(crowd)))
            .max()
            .orElse(0);
    least = Math.max(least, more + 2 * PADDING);
    widths.put(
        Fit.WRAPPED,
        isStation() ? word + 2 * TITLE_INSET : Math.max(least, widest(sizes::narrowest)));
    widths.put(
        Fit.UNBROKEN_LABELS, isStation() ? widthFor(Fit.WRAPPED) : Math.max(least, widestUnbroken));
    widths.put(Fit.ONE_LINE_CHIPS, Math.max(least, widest(sizes::onOneLine)));
    double row = crowds.stream().mapToDouble(this::widthInOneRow).max().orElse(0);
    widths.put(
        Fit.ONE_ROW,
        Math.max(
            widthFor(Fit.ONE_LINE_CHIPS),
            row + (zone.role() == Lane.Role.OUTSIDE ? titleWidth : 0)));
  }

  @Override
  public Zone zone() {
    return zone;
  }

  public String title() {
    return title;
  }

  /** A phase that this run never uses is only a name on the track. */
  @Override
  public boolean isStation() {
    return zone.role() == Lane.Role.PHASE && crowds.isEmpty();
  }

  @Override
  public double widthFor(Fit fit) {
    return requireNonNull(widths.get(fit));
  }

  private double widest(ToDoubleFunction<Footprint> width) {
    return 2 * PADDING
        + crowds.stream()
            .flatMap(crowd -> crowd.chips().stream().limit(shownOf(crowd)))
            .mapToDouble(width)
            .max()
            .orElse(0);
  }

  private double widthInOneRow(Crowd crowd) {
    int shown = shownOf(crowd);
    return 2 * PADDING
        + widthOfMore(crowd.total() - shown)
        + crowd.chips().stream()
            .limit(shown)
            .mapToDouble(chip -> cellFor(sizes.onOneLine(chip), Double.MAX_VALUE) + GAP)
            .sum();
  }

  private int shownOf(Crowd crowd) {
    return Math.min(crowd.chips().size(), mostChips);
  }

  private String more(int count) {
    return sheet.words().text("stage.more", count);
  }

  private double widthOfMore(int count) {
    return count == 0
        ? 0
        : widthsOfMore.computeIfAbsent(
            String.valueOf(count).length(),
            digits ->
                sizes.widthOfStatus(more(Integer.parseInt("8".repeat(Math.min(digits, 9)))))
                    + 2 * ChipSizes.PADDING
                    + 2);
  }

  @Override
  public double heightAt(double width) {
    if (isStation()) {
      return STATION + (titleWidth <= width + 0.01 ? 0 : ChipSizes.LINE);
    }
    if (zone.equals(Zone.STACK)) {
      return HEADER + HEADROOM + heightOfChips(width - 2 * PADDING) + PADDING;
    }
    return Math.min(heightUnderTitle(width), heightBesideTitle(width));
  }

  private double heightUnderTitle(double width) {
    return HEADER + heightOfChips(width - 2 * PADDING) + PADDING;
  }

  private double heightBesideTitle(double width) {
    boolean fits =
        zone.role() != Lane.Role.PHASE && width + 0.01 >= titleWidth + widestUnbroken - PADDING;
    return fits ? heightOfChips(width - titleWidth - PADDING) + 2 * PADDING : Double.MAX_VALUE;
  }

  private double heightOfChips(double room) {
    double height = crowds.isEmpty() ? ChipSizes.LINE : ChipSizes.ONE_LINE;
    for (Crowd crowd : crowds) {
      height = Math.max(height, flow(crowd, shownOf(crowd), room).height);
    }
    return height;
  }

  /** Where the title and the chips go when the zone has this place. */
  Interior interior(Rect place) {
    double width = place.width();
    Rect inside = place.grown(-PADDING);
    if (zone.equals(Zone.STACK)) {
      return new Interior(
          Rect.at(place.centre().x() - titleWidth / 2, place.top(), titleWidth, HEADER),
          from(place.top() + HEADER + HEADROOM, inside.left(), inside));
    }
    if (heightBesideTitle(width) <= Math.min(place.height() + 0.01, heightUnderTitle(width))) {
      double top = inside.top() + (place.height() - heightBesideTitle(width)) / 2;
      return new Interior(
          Rect.at(place.left(), place.middle() - HEADER / 2, titleWidth, HEADER),
          from(top, place.left() + titleWidth, inside));
    }
    return new Interior(
        Rect.at(place.left(), place.top(), titleWidth, HEADER),
        from(place.top() + HEADER, inside.left(), inside));
  }

  private static Rect from(double top, double left, Rect inside) {
    return new Rect(left, inside.right(), top, inside.bottom() - top);
  }

  public record Interior(Rect title, Rect chips) {}

  /** As many as fit. The stack stands on its floor, and a deep one loses its bottom. */
  Slots place(Crowd crowd, Rect room) {
    int shown = crowd.chips().size();
    Slots slots = flow(crowd, shown, room.width());
    while (shown > 0 && slots.height > room.height() + 0.01) {
      shown =
          (int)
              Math.min(
                  shown - 1,
                  slots.chips.stream()
                      .filter(slot -> slot.place.bottom() <= room.height() + 0.01)
                      .count());
      slots = flow(crowd, shown, room.width());
    }
    double top = zone.equals(Zone.STACK) ? room.bottom() - slots.height : room.top();
    return new Slots(
        slots.chips.stream()
            .map(slot -> new Slot(slot.place.moved(room.left(), top), slot.setting))
            .toList(),
        slots.more == null ? null : slots.more.moved(room.left(), top),
        slots.height);
  }

  private Slots flow(Crowd crowd, int shown, double room) {
    List<Slot> slots = new ArrayList<>();
    Rect last = Rect.at(-GAP, 0, 0, 0);
    double bottom = 0;
    for (Footprint chip : crowd.chips().subList(0, shown)) {
      Setting setting = sizes.set(chip, room);
      last = after(last, bottom, cellFor(setting.width(), room), setting.height(), room);
      bottom = Math.max(bottom, last.bottom());
      slots.add(new Slot(last, setting));
    }
    if (shown == crowd.total()) {
      return new Slots(slots, null, bottom);
    }
    Rect more =
        after(
            last,
            bottom,
            zone.equals(Zone.STACK) ? room : widthOfMore(crowd.total() - shown),
            ChipSizes.ONE_LINE,
            room);
    return new Slots(slots, more, Math.max(bottom, more.bottom()));
  }

  /** Threads keep their columns, and a chip that can never share its row fills it. */
  private double cellFor(double width, double room) {
    if (zone.equals(Zone.POOL)) {
      return Math.min(room, Math.max(width, widthFor(Fit.ONE_LINE_CHIPS) - 2 * PADDING));
    }
    boolean fills =
        room < Double.MAX_VALUE
            && (zone.equals(Zone.STACK)
                || (zone.role() == Lane.Role.PHASE && 2 * narrowestChip + GAP > room));
    return fills ? room : width;
  }

  private static Rect after(Rect last, double bottom, double width, double height, double room) {
    return bottom == 0 || last.right() + GAP + width <= room + 0.01
        ? Rect.at(last.right() + GAP, last.top(), width, height)
        : Rect.at(0, bottom + GAP, width, height);
  }
}
