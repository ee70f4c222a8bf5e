package dev.looplanes.scene.timeline;

import dev.looplanes.narration.Phrases;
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
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Task;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How large each thing on the timeline has to be, and how it is drawn. */
public final class BarPainter {
  private static final double PADDING = 8;
  private static final double RADIUS = 5;

  /** A badge has padding of its own, so it stands nearer to the edge than text does. */
  private static final double BADGE_OUTDENT = 3;

  /** How far the box behind a fold sticks out. */
  private static final double STACKED = 3;

  private static final double IN_PICTURES = 14;

  private enum Detail {
    COMPACT,
    PROJECTED,
    BRIEF,
    FULL;

    boolean hasOneLine() {
      return this == COMPACT || this == PROJECTED;
    }
  }

  private final Sheet sheet;
  private final Typesetter type;
  private final Palette palette;
  private final Detail detail;
  private final Map<Long, Long> numbers;
  private final double badgeSize;
  private final TextStyle label;
  private final TextStyle plain;
  private final TextStyle small;
  private final TextStyle heading;

  private BarPainter(Sheet sheet, double size, Detail detail, Map<Long, Long> numbers) {
    this.detail = detail;
    this.sheet = sheet;
    this.type = sheet.type();
    this.palette = sheet.palette();
    this.numbers = numbers;
    this.badgeSize = detail == Detail.PROJECTED ? size : size - 2;
    this.label = new TextStyle(Face.SEMI_BOLD, size);
    this.plain = new TextStyle(Face.REGULAR, size);
    this.small = new TextStyle(Face.REGULAR, Math.min(size, 12));
    this.heading = new TextStyle(Face.SEMI_BOLD, Math.min(size, 13));
  }

  /** With one line in a box. */
  static BarPainter compact(Sheet sheet, double size) {
    return new BarPainter(sheet, size, Detail.COMPACT, Map.of());
  }

  /** With one line in a box, and all of it whole and in one size. */
  static BarPainter projected(Sheet sheet, double size) {
    return new BarPainter(sheet, size, Detail.PROJECTED, Map.of());
  }

  /** With a second line only for what stands out, and room for arrows. */
  public static BarPainter brief(Sheet sheet) {
    return new BarPainter(sheet, IN_PICTURES, Detail.BRIEF, Map.of());
  }

  /** With a second line that says where a callback came from, and room for arrows. */
  public static BarPainter detailed(Sheet sheet, Chart whole) {
    Map<Long, Long> numbers = new HashMap<>();
    for (Bar bar : whole.bars()) {
      if (bar.task() != null && bar.number() > 0) {
        numbers.put(bar.task().id(), bar.number());
      }
    }
    return new BarPainter(sheet, IN_PICTURES, Detail.FULL, numbers);
  }

  public TextStyle laneStyle() {
    return label;
  }

  /** The space on each side of a bar. */
  double margin() {
    return switch (detail) {
      case COMPACT, PROJECTED -> 2;
      case BRIEF -> 6;
      case FULL -> 8;
    };
  }

  double widthOf(Bar bar) {
    double title =
        numberWidth(bar)
            + Math.min(type.width(bar.label(), label), longestLabelInEms() * label.size());
    String note = noteOn(bar);
    double words =
        !detail.hasOneLine()
            ? Math.max(title, type.width(note, small))
            : title + (note.isEmpty() ? 0 : PADDING + type.width(note, small));
    return Math.max(words, 2 * label.size()) + 2 * (PADDING + margin()) + 1;
  }

  private int longestLabelInEms() {
    return switch (detail) {
      case COMPACT, FULL -> 15;
      case BRIEF -> 17;
      case PROJECTED -> 40;
    };
  }

  double widthOf(PoolBar job) {
    return type.width(job.label(), small) + 2 * PADDING + 1;
  }

  double widthOf(Section section) {
    return Math.max(type.width(section.title(), heading), type.width(section.time(), small))
        + 2 * PADDING;
  }

  private double numberWidth(Bar bar) {
    return bar.number() == 0
        ? 0
        : new NumberBadge(bar.number(), badgeSize).width(sheet) + 5 - BADGE_OUTDENT;
  }

  public boolean hasNote(Bar bar) {
    return !noteOn(bar).isEmpty();
  }

  private String noteOn(Bar bar) {
    Task task = bar.task();
    if (detail != Detail.FULL || task == null) {
      return bar.note();
    }
    Long cause = numbers.get(task.scheduledBy());
    return Phrases.joined(
        task.line() == 0 || task.kind().isEntry()
            ? ""
            : sheet.words().text("chart.line", task.line()),
        cause == null ? "" : sheet.words().text("chart.from", cause),
        bar.note());
  }

  void draw(Bar bar, Rect place) {
    Colour colour = palette.of(bar.lane());
    int step = bar.first();
    if (bar.kind() == Bar.Kind.SLEEP || bar.kind() == Bar.Kind.STARVED) {
      sheet.add(box(place, 0, palette.page(), colour, true, step));
      write(bar.label(), plain, colour, place.left() + PADDING, place.middle(), place, step);
      return;
    }
    if (bar.kind() == Bar.Kind.FOLD) {
      double offset = Math.min(STACKED, margin());
      sheet.add(box(place, offset, palette.page().towards(colour, 0.4), null, false, step));
    }
    boolean isPale = bar.kind() == Bar.Kind.PROMISE_JOB;
    Colour ink = isPale ? colour : palette.page();
    sheet.add(
        box(place, 0, isPale ? palette.tint(colour) : colour, isPale ? colour : null, false, step));
    String note = noteOn(bar);
    boolean twoLines = !detail.hasOneLine() && !note.isEmpty();
    double left = place.left() + PADDING;
    double middle = place.middle() - (twoLines ? 8 : 0);
    double x = left + numberWidth(bar);
    if (bar.number() > 0 && x <= place.right()) {
      new NumberBadge(bar.number(), badgeSize)
          .draw(
              sheet,
              new Point(left - BADGE_OUTDENT, middle),
              ink,
              isPale ? palette.page() : colour,
              step);
    }
    double kept = twoLines || note.isEmpty() ? 0 : PADDING + type.width(note, small);
    double room = place.right() - PADDING - x - kept;
    x = sheet.write(bar.label(), label, ink, new Point(x, middle), room, step);
    if (twoLines) {
      write(note, small, ink, left, place.middle() + 10, place, step);
    } else {
      write(note, small, ink, x + PADDING, middle, place, step);
    }
  }

  void draw(PoolBar job, Rect place) {
    Colour colour = palette.of(Lane.POLL);
    sheet.add(box(place, 0, palette.tint(colour), colour, false, job.first()));
    write(job.label(), small, colour, place.left() + 6, place.middle(), place, job.first());
  }

  /** The title goes above the lanes and the time below. */
  void draw(Section section, Rect above, @Nullable Rect below) {
    double x = above.left() + PADDING - 2;
    write(section.title(), heading, palette.muted(), x, above.middle(), above, Shape.ALWAYS);
    if (below != null) {
      write(section.time(), small, palette.muted(), x, below.middle(), below, Shape.ALWAYS);
    }
  }

  private void write(
      String text, TextStyle style, Colour colour, double x, double middle, Rect in, int step) {
    sheet.write(text, style, colour, new Point(x, middle), in.right() - x - 3, step);
  }

  public static Shape.Box box(
      Rect place, double offset, Colour fill, @Nullable Colour outline, boolean dashed, int step) {
    return new Shape.Box(
        place.left() + offset,
        place.top() + offset,
        place.right() - place.left(),
        place.height(),
        Math.min(RADIUS, place.height() / 4),
        fill,
        outline == null ? null : new Stroke(outline, 1, dashed),
        step);
  }
}
