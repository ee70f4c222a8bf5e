package dev.looplanes.scene.timeline.time;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.NumberBadge;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.timeline.time.TimeBar.Kind;
import java.util.*;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws one row's bars, and gives each the fullest label that has room, inside it or beside it. */
final class TimeRowPainter {
  /** In units of the type's size, as are the next three. */
  private static final double PADDING = 0.5;

  private static final double HATCH_PITCH = 0.7;
  private static final double RADIUS = 0.3;

  /** How far a label may be from its bar, beyond a sliver and its badge. */
  private static final double FARTHEST = 5;

  /** More labels or badges than this beside the bars of a row would be clutter. */
  private static final int MOST_BESIDE = 3;

  private final Sheet sheet;
  private final Palette palette;
  private final TimeScale scale;
  private final Rect place;
  private final double size;
  private final boolean isThread;
  private final TimeRow.@Nullable Tail tail;
  private final Map<Kind, List<PlacedBar>> layers = new EnumMap<>(Kind.class);

  /** The x's at which no label may stand. */
  private final BitSet occupied = new BitSet();

  /** The place reaches beyond the scale, for slivers and labels at the end. */
  TimeRowPainter(
      Sheet sheet, TimeRow row, boolean isThread, TimeScale scale, Rect place, double size) {
    this.sheet = sheet;
    this.palette = sheet.palette();
    this.scale = scale;
    this.place = place;
    this.size = size;
    this.isThread = isThread;
    this.tail = row.tail();
    Map<Kind, List<TimeBar>> inView = new EnumMap<>(Kind.class);
    for (TimeBar bar : row.bars()) {
      if (scale.window().touches(bar.from(), bar.to())) {
        inView.computeIfAbsent(bar.kind(), kind -> new ArrayList<>()).add(bar);
      }
    }
    inView.forEach(
        (kind, bars) ->
            layers.put(
                kind,
                kind == Kind.BUSY
                    ? PlacedBar.visibly(bars, scale, size)
                    : PlacedBar.exactly(bars, scale, size)));
  }

  List<PlacedBar> placed(Kind kind) {
    return layers.getOrDefault(kind, List.of());
  }

  /**
   * The cursor rests at the given x when the run has ended, so no latency is written across that.
   */
  void draw(double endOfRun) {
    layers.values().forEach(layer -> layer.forEach(this::drawBox));
    List<PlacedBar> unlabelled = new ArrayList<>();
    Stream.of(Kind.BUSY, Kind.HELD_UP, Kind.UNDER_WAY)
        .forEach(kind -> unlabelled.addAll(labelInside(kind)));
    if (tail != null) {
      placed(Kind.BUSY).forEach(end -> writeTail(tail, end, endOfRun));
    }
    if (!isThread && placed(Kind.BUSY).size() <= MOST_BESIDE) {
      placed(Kind.BUSY).forEach(this::badgeBeside);
    }
    Map<Boolean, List<PlacedBar>> byLength =
        unlabelled.stream()
            .filter(this::deservesALabel)
            .sorted(Comparator.comparingLong(one -> -one.bar().duration()))
            .limit(MOST_BESIDE)
            .collect(Collectors.partitioningBy(one -> one.bar().duration() >= TimeBar.LONG));
    // Only a long wait or a block matters more than the words on the calm bars around it.
    byLength.getOrDefault(true, List.of()).forEach(this::labelBeside);
    Stream.of(Kind.PENDING, Kind.ASLEEP).forEach(this::labelInside);
    byLength.getOrDefault(false, List.of()).forEach(this::labelBeside);
  }

  private void writeTail(TimeRow.Tail words, PlacedBar end, double endOfRun) {
    Colour colour = words.isTrouble() ? palette.error() : palette.text();
    TextStyle style = new TextStyle(Face.BOLD, size);
    double x = end.right() + PADDING * size;
    if (x <= endOfRun && endOfRun < x + sheet.type().width(words.text(), style)) {
      x = endOfRun + PADDING * size;
    }
    Point at = new Point(x, place.middle());
    occupy(
        end.right(), sheet.write(words.text(), style, colour, at, place.right() - x, words.step()));
  }

  /** Gives the bars that have no room for a label. */
  private List<PlacedBar> labelInside(Kind kind) {
    List<PlacedBar> unlabelled = new ArrayList<>();
    for (PlacedBar one : placed(kind)) {
      if (!labelInside(one)) {
        unlabelled.add(one);
      }
    }
    placed(kind).stream().filter(this::isDrawn).forEach(one -> occupy(one.left(), one.right()));
    return unlabelled;
  }

  private boolean deservesALabel(PlacedBar one) {
    boolean isLong = one.bar().duration() >= TimeBar.LONG;
    return switch (one.bar().kind()) {
      case HELD_UP -> isLong || (one.count() == 1 && one.width() >= size);
      case BUSY -> isLong;
      case UNDER_WAY -> isThread && layers.size() == 1 && placed(Kind.UNDER_WAY).size() == 1;
      case PENDING, ASLEEP -> false;
    };
  }

  private boolean isDrawn(PlacedBar one) {
    return one.width() >= 1.5 || (isThread && one.bar().kind() == Kind.UNDER_WAY);
  }

  private Colour colourOf(TimeBar bar) {
    return bar.kind() == Kind.ASLEEP
        ? palette.muted()
        : bar.kind() == Kind.HELD_UP && bar.duration() >= TimeBar.LONG
            ? palette.error()
            : palette.of(bar.lane());
  }

  private void drawBox(PlacedBar one) {
    if (!isDrawn(one)) {
      return;
    }
    Colour colour = colourOf(one.bar());
    Rect box =
        new Rect(one.left(), Math.max(one.right(), one.left() + 2), place.top(), place.height());
    double radius = Math.min(RADIUS * size, box.width() / 2);
    int step = one.firstStep();
    switch (one.bar().kind()) {
      case ASLEEP ->
          sheet.add(new Shape.Box(box, 0, palette.stripe(), Stroke.thin(palette.rule()), step));
      case PENDING ->
          sheet.add(new Shape.Box(box, 0, palette.page(), new Stroke(colour, 1, true), step));
      case UNDER_WAY ->
          sheet.add(new Shape.Box(box, radius, palette.tint(colour), Stroke.thin(colour), step));
      case HELD_UP -> {
        sheet.add(new Shape.Box(box, radius, palette.tint(colour), null, step));
        hatch(box, palette.page().towards(colour, 0.35), step);
        sheet.add(new Shape.Box(box, radius, null, Stroke.thin(colour), step));
      }
      case BUSY -> sheet.add(new Shape.Box(box, radius, colour, null, step));
    }
  }

  /** Stripes tell a wait from work where colour does not, as in print. */
  private void hatch(Rect box, Colour colour, int step) {
    double rise = box.height() - 2;
    double thickness = 0.12 * size;
    for (double x = box.left() - rise; x < box.right(); x += HATCH_PITCH * size) {
      double from = Math.max(x, box.left() + 1);
      double to = Math.min(x + rise, box.right() - 1 - thickness);
      if (to > from) {
        double low = box.bottom() - 1 - (from - x);
        double high = box.bottom() - 1 - (to - x);
        sheet.add(
            new Shape.Polygon(
                List.of(
                    new Point(from, low),
                    new Point(to, high),
                    new Point(to + thickness, high),
                    new Point(from + thickness, low)),
                colour,
                step));
      }
    }
  }

  private TextStyle styleOf(TimeBar bar) {
    return new TextStyle(
        bar.kind() == Kind.BUSY
            ? Face.BOLD
            : bar.kind().compareTo(Kind.PENDING) <= 0 ? Face.REGULAR : Face.SEMI_BOLD,
        size);
  }

  private boolean labelInside(PlacedBar one) {
    if (one.width() < 2 * size) {
      return false;
    }
    TimeBar bar = one.bar();
    double[] gap = widestGap(one.left(), one.right());
    double x = gap[0] + PADDING * size;
    double room = gap[1] - PADDING * size - x;
    NumberBadge badge = new NumberBadge(bar.number(), size);
    boolean hasBadge = bar.number() > 0 && one.count() == 1 && badge.width(sheet) <= room;
    double indent = hasBadge ? badge.width(sheet) + PADDING * size : 0;
    Optional<String> text = fitting(one, room);
    if (hasBadge
        && text.map(found -> sheet.type().width(found, styleOf(bar)) <= room - indent)
            .orElse(true)) {
      badge.draw(sheet, new Point(x, place.middle()), palette.page(), colourOf(bar), bar.step());
      x += indent;
    }
    if (text.isPresent()) {
      write(text.get(), bar, x, bar.kind() == Kind.BUSY ? palette.page() : colourOf(bar));
    }
    return text.isPresent();
  }

  private Optional<String> fitting(PlacedBar one, double room) {
    return one.bar().wordings().apply(one.count()).stream()
        .filter(text -> sheet.type().width(text, styleOf(one.bar())) <= room)
        .findFirst();
  }

  private void write(String text, TimeBar bar, double x, Colour colour) {
    Shape.Text line = sheet.type().set(text, styleOf(bar), colour, x, place.middle(), bar.step());
    if (bar.kind() == Kind.HELD_UP && !colour.equals(palette.page())) {
      double height = Math.min(1.25 * size, place.height() - 2);
      boolean isInside =
          placed(Kind.HELD_UP).stream().anyMatch(one -> one.left() <= x && x < one.right());
      if (isInside) {
        sheet.add(
            new Shape.Box(
                x - size / 4,
                place.middle() - height / 2,
                line.width() + size / 2,
                height,
                0,
                palette.tint(colour),
                null,
                bar.step()));
      }
    }
    sheet.add(line);
    occupy(line.left(), line.right());
  }

  private void labelBeside(PlacedBar one) {
    double after = occupied.nextClearBit((int) one.right());
    double before = occupied.previousClearBit((int) one.left()) + 1;
    double roomAfter =
        after - one.right() > FARTHEST * size ? 0 : freeFrom(after) - after - 2 * PADDING * size;
    double roomBefore =
        one.left() - before > 2 * size ? 0 : before - freeUpTo(before) - 2 * PADDING * size;
    Optional<String> text = fitting(one, Math.max(roomAfter, roomBefore));
    if (text.isPresent()) {
      double width = sheet.type().width(text.get(), styleOf(one.bar()));
      write(
          text.get(),
          one.bar(),
          width <= roomAfter ? after + PADDING * size : before - PADDING * size - width,
          colourOf(one.bar()));
    }
  }

  private void badgeBeside(PlacedBar one) {
    NumberBadge badge = new NumberBadge(one.bar().number(), size);
    double x = occupied.nextClearBit((int) one.right()) + size / 4;
    if (placed(Kind.BUSY).stream().noneMatch(other -> other.left() > one.left() && other.left() < x)
        && badge.number() > 0
        && one.count() == 1
        && x - one.right() < size
        && isClear(x, x + badge.width(sheet) + size / 4)) {
      occupy(
          one.right(),
          badge.draw(
              sheet,
              new Point(x, place.middle()),
              colourOf(one.bar()),
              palette.page(),
              one.bar().step()));
    }
  }

  private boolean isClear(double left, double right) {
    return !occupied.get((int) left) && freeFrom(left) >= right;
  }

  private double freeFrom(double x) {
    int next = occupied.nextSetBit((int) x);
    return next < 0 ? place.right() : Math.min(next, place.right());
  }

  private double freeUpTo(double x) {
    return Math.max(scale.left(), occupied.previousSetBit((int) x - 1) + 1);
  }

  /** The two ends of the widest stretch between two x's that nothing covers. */
  private double[] widestGap(double left, double right) {
    double[] widest = {left, left};
    for (double x = occupied.nextClearBit((int) left); x < right; ) {
      double end = Math.min(right, freeFrom(x));
      widest = end - x > widest[1] - widest[0] ? new double[] {x, end} : widest;
      x = end >= right ? right : occupied.nextClearBit((int) end);
    }
    return widest;
  }

  private void occupy(double left, double right) {
    occupied.set((int) left, (int) Math.ceil(right));
  }
}
