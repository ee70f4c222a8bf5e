package dev.looplanes.export;

import static dev.looplanes.export.PrintedText.CAPTION;
import static dev.looplanes.export.PrintedText.GREY;
import static dev.looplanes.export.PrintedText.INK;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Lane;
import java.util.ArrayList;
import java.util.List;

/** A worksheet's box for each queue, in the loop's order. Which there are depends on no answer. */
final class QueueBoxes {
  static final int MOST_ENTRIES = 24;

  private static final double LOWEST = 30;
  private static final double PADDING = 6;
  private static final double ENTRY = 18;
  private static final double BETWEEN = 4;
  private static final TextStyle HINT = new TextStyle(Face.REGULAR, 9.5);
  private static final TextStyle NUMBER = new TextStyle(Face.BOLD, 11);
  private static final TextStyle LABEL = new TextStyle(Face.MONO, 11);

  /** The share is of the boxes' height. */
  private record Queue(String name, String hint, List<Lane> lanes, double share) {}

  private final Sheet sheet;
  private final PrintedText text;
  private final List<Queue> queues;

  QueueBoxes(Sheet sheet, Environment runtime, StageDetail detail) {
    this.sheet = sheet;
    this.text = new PrintedText(sheet);
    this.queues = detail == StageDetail.SIMPLE ? twoQueues(runtime) : everyQueue(runtime);
  }

  /** No callback of a program's ever runs in idle and prepare. */
  private List<Queue> everyQueue(Environment runtime) {
    return runtime.lanes().stream()
        .filter(lane -> lane.isShortQueue() || (lane.isPhase() && lane != Lane.IDLE_PREPARE))
        .map(
            lane ->
                new Queue(
                    sheet.narrator().laneName(lane),
                    sheet.words().on(runtime).text(Phrases.key("zone.hint", lane)),
                    List.of(lane),
                    lane == Lane.MICROTASK ? 1.5 : 1))
        .toList();
  }

  private List<Queue> twoQueues(Environment runtime) {
    Phrases words = sheet.words().on(runtime);
    return List.of(
        new Queue(
            words.text(Phrases.key("zone.title", Zone.Kind.MICROTASKS)),
            words.text(Phrases.key("zone.hint", Zone.Kind.MICROTASKS)),
            runtime.lanes().stream().filter(Lane::isShortQueue).toList(),
            1),
        new Queue(
            words.text(Phrases.key("zone.title", Zone.Kind.MACROTASKS)),
            words.text(Phrases.key("zone.hint", Zone.Kind.MACROTASKS)),
            runtime.lanes().stream()
                .filter(lane -> lane.isPhase() && lane != Lane.RENDERING)
                .toList(),
            1));
  }

  /** A row for each. Together they have this height, or more if the entries need it. */
  List<Group> rows(List<QueueEntry> entries, double width, double height) {
    double shares = queues.stream().mapToDouble(Queue::share).sum();
    double names = 2 * PADDING + queues.stream().mapToDouble(this::widthOfName).max().orElse(0);
    List<Group> rows = new ArrayList<>();
    for (Queue queue : queues) {
      List<QueueEntry> own =
          entries.stream().filter(entry -> queue.lanes.contains(entry.lane())).toList();
      Group contents = entries(own, width - names - 2 * PADDING);
      double tall =
          Math.max(
              Math.max(LOWEST, height * queue.share / shares), contents.height() + 2 * PADDING);
      rows.add(
          text.row(
              tall,
              () -> {
                frame(Rect.at(0, 0, names, tall));
                frame(Rect.at(names, 0, width - names, tall));
                sheet.write(queue.name, CAPTION, INK, new Point(PADDING, tall / 2 - 6), names);
                sheet.write(queue.hint, HINT, GREY, new Point(PADDING, tall / 2 + 7), names);
                contents
                    .placed(new Point(names + PADDING, (tall - contents.height()) / 2), 1)
                    .shapes()
                    .forEach(sheet::add);
              }));
    }
    return rows;
  }

  private double widthOfName(Queue queue) {
    return Math.max(sheet.type().width(queue.name, CAPTION), sheet.type().width(queue.hint, HINT));
  }

  private void frame(Rect place) {
    sheet.add(new Shape.Box(place, 0, null, Stroke.solid(PrintedText.RULE, 0.7), Shape.ALWAYS));
  }

  /** From left to right, and on in further rows. */
  Group entries(List<QueueEntry> entries, double width) {
    return sheet.aside(
        place -> {
          Point next = new Point(0, 0);
          for (QueueEntry entry : entries.subList(0, Math.min(entries.size(), MOST_ENTRIES))) {
            double wide = Math.min(width, widthOf(entry));
            Point at = next.x() + wide <= width ? next : new Point(0, next.y() + ENTRY + BETWEEN);
            draw(entry, Rect.at(at.x(), at.y(), wide, ENTRY));
            next = new Point(at.x() + wide + BETWEEN, at.y());
          }
          if (entries.size() > MOST_ENTRIES) {
            next = new Point(0, next.y() + ENTRY);
            String more =
                sheet.words().text("worksheet.more-callbacks", entries.size() - MOST_ENTRIES);
            sheet.write(more, PrintedText.SMALL, GREY, new Point(0, next.y() + ENTRY / 2), width);
          }
          return entries.isEmpty() ? 0 : next.y() + ENTRY;
        },
        width,
        0);
  }

  private double widthOf(QueueEntry entry) {
    return BETWEEN
        + spaced(entry.numbers(), NUMBER)
        + spaced(entry.label(), LABEL)
        + spaced(entry.remark(), HINT);
  }

  private double spaced(String part, TextStyle style) {
    return part.isEmpty() ? 0 : sheet.type().width(part, style) + BETWEEN;
  }

  private void draw(QueueEntry entry, Rect place) {
    sheet.add(
        new Shape.Box(place, 4, null, new Stroke(INK, 0.7, entry.isRuntimes()), Shape.ALWAYS));
    double x = place.left() + BETWEEN;
    sheet.write(entry.numbers(), NUMBER, INK, new Point(x, place.middle()), place.width());
    x += spaced(entry.numbers(), NUMBER);
    double room = place.right() - x;
    // Where both do not fit, the label keeps at least half the room.
    String remark =
        sheet
            .type()
            .fit(entry.remark(), HINT, Math.max(room / 2, room - spaced(entry.label(), LABEL)));
    double end = place.right() - spaced(remark, HINT);
    sheet.write(entry.label(), LABEL, INK, new Point(x, place.middle()), end - BETWEEN - x);
    sheet.write(remark, HINT, GREY, new Point(end, place.middle()), place.width());
  }
}
