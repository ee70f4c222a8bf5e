package dev.looplanes.export;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.timeline.Band;
import dev.looplanes.scene.timeline.Bar;
import dev.looplanes.scene.timeline.BarPainter;
import dev.looplanes.scene.timeline.Chart;
import dev.looplanes.scene.timeline.Row;
import dev.looplanes.scene.timeline.Section;
import dev.looplanes.scene.timeline.StepScale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A timeline from the top down, with a row for each box. It fits beside a program where bands would
 * not, at the price of the arrows and the pool's rows.
 */
final class CallbackList implements Diagram {
  private static final double LOWEST_ROW = 23;
  private static final double TALLEST_ROW = 36;
  private static final double BETWEEN = 10;
  private static final TextStyle NOTE = new TextStyle(Face.REGULAR, 12);
  private static final TextStyle LANE = new TextStyle(Face.SEMI_BOLD, 14);

  /** What a box takes besides its label: its number, padding and margins. */
  private static final double AROUND_A_LABEL = 66;

  private final Sheet sheet;
  private final ShownRun run;
  private final Chart chart;
  private final BarPainter painter;
  private final Map<Long, Long> numbers = new HashMap<>();
  private final double titles;
  private final double lanes;
  private final double labels;
  private final double notes;

  CallbackList(Sheet sheet, ShownRun run) {
    this.sheet = sheet;
    this.run = run;
    this.chart = run.chart();
    this.painter = BarPainter.brief(sheet);
    for (Bar bar : run.whole().bars()) {
      if (bar.task() != null && bar.number() > 0) {
        numbers.put(bar.task().id(), bar.number());
      }
    }
    this.titles = BETWEEN + 6 + widest(bar -> sectionOf(bar).title(), PageLayout.CAPTION);
    this.lanes = widest(bar -> sheet.narrator().laneName(bar.lane()), LANE) + 2;
    this.labels = AROUND_A_LABEL + widest(Bar::label, LANE);
    this.notes = BETWEEN + widest(this::noteOn, NOTE);
  }

  /** The boxes of a fold do. One over the other, they would claim an order, but for a bracket. */
  private boolean sharesStepsWithTheNext(int index) {
    List<Bar> bars = chart.bars();
    return index + 1 < bars.size() && bars.get(index).end() > bars.get(index + 1).first();
  }

  private double widest(Function<Bar, String> text, TextStyle style) {
    return chart.bars().stream()
        .mapToDouble(bar -> sheet.type().width(text.apply(bar), style))
        .max()
        .orElse(0);
  }

  private Section sectionOf(Bar bar) {
    return chart.sections().stream()
        .filter(section -> section.overlaps(bar.first(), bar.first() + 1))
        .findFirst()
        .orElseThrow();
  }

  private String noteOn(Bar bar) {
    Long cause = bar.task() == null ? null : numbers.get(bar.task().scheduledBy());
    return Phrases.joined(
        cause == null ? "" : sheet.words().text("chart.from", cause),
        bar.note(),
        run.isMarkedWithin(bar) ? run.mark().label() : "");
  }

  /** It never wraps, but cutting its labels short is as bad. */
  @Override
  public int wraps(double width) {
    return (int) Math.ceil(Math.max(0, titles + lanes + labels + notes - width) / 60);
  }

  @Override
  public double draw(Rect place) {
    List<String> remarks = new ArrayList<>();
    if (!run.isWhole()) {
      remarks.add(run.extent(sheet.words()));
    }
    if (chart.usedThreads() > 0) {
      remarks.add(sheet.words().text("picture.no-pool"));
    }
    if (IntStream.range(0, chart.bars().size()).anyMatch(this::sharesStepsWithTheNext)) {
      remarks.add(sheet.words().text("picture.bracket"));
    }
    List<Part> parts = new ArrayList<>(List.of(this::drawRows));
    remarks.forEach(remark -> parts.add(new Panels(sheet).note(remark)));
    return new Grid(sheet).stack(parts).draw(place);
  }

  private double drawRows(Rect place) {
    List<Bar> bars = chart.bars();
    double pitch = Math.max(LOWEST_ROW, Math.min(TALLEST_ROW, place.height() / bars.size()));
    boolean isStriped = false;
    for (int i = 0; i < bars.size(); i++) {
      Bar bar = bars.get(i);
      Rect row = new Rect(place.left(), place.right(), place.top() + i * pitch, pitch);
      boolean opens = i == 0 || !sectionOf(bar).equals(sectionOf(bars.get(i - 1)));
      isStriped ^= opens;
      if (isStriped || run.isMarkedWithin(bar)) {
        Colour ground =
            run.isMarkedWithin(bar) ? sheet.palette().marked() : sheet.palette().stripe();
        sheet.fill(row.left(), row.top(), row.width(), pitch, 0, ground);
      }
      if (opens) {
        Point at = new Point(row.left() + 6, row.middle());
        sheet.write(
            sectionOf(bar).title(), PageLayout.CAPTION, sheet.palette().muted(), at, titles);
      }
      draw(bar, row);
    }
    for (int i = 0; i < bars.size(); i++) {
      if (sharesStepsWithTheNext(i)) {
        drawBracket(new Point(place.left() + titles - 7, place.top() + (i + 0.5) * pitch), pitch);
      }
    }
    return place.top() + bars.size() * pitch;
  }

  private void drawBracket(Point top, double height) {
    Colour colour = sheet.palette().text();
    sheet.fill(top.x(), top.y(), 1.5, height, 0, colour);
    sheet.fill(top.x(), top.y(), 5, 1.5, 0, colour);
    sheet.fill(top.x(), top.y() + height, 5, 1.5, 0, colour);
  }

  private void draw(Bar bar, Rect row) {
    double x = row.left() + titles;
    Colour colour = sheet.palette().of(bar.lane());
    sheet.write(
        sheet.narrator().laneName(bar.lane()), LANE, colour, new Point(x, row.middle()), lanes);
    x += lanes;
    double room = row.right() - x;
    double width = Math.min(labels, Math.max(0.6 * room, room - notes));
    Bar bare =
        new Bar(
            bar.kind(), bar.lane(), bar.first(), bar.end(), bar.number(), bar.label(), "", null);
    Chart alone = new Chart(bar.first(), bar.end(), List.of(bare), List.of(), List.of());
    double inset = 1 + (row.height() - LOWEST_ROW) / 4;
    Row lane =
        new Row(
            bar.lane(), 0, row.top(), row.bottom(), row.top() + inset, row.height() - 2 * inset);
    new Band(alone, StepScale.of(alone, painter).fitted(x, width), List.of(lane), painter)
        .drawBoxes();
    sheet.write(
        noteOn(bar),
        NOTE,
        sheet.palette().muted(),
        new Point(x + width, row.middle()),
        room - width);
  }
}
