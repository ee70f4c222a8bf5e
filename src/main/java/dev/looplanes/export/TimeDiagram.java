package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.timeline.time.TimeChart;
import dev.looplanes.scene.timeline.time.TimePlot;
import dev.looplanes.scene.timeline.time.TimeRows;
import dev.looplanes.scene.timeline.time.TimeWindow;
import java.util.*;
import java.util.List;
import java.util.stream.IntStream;

/** One run's timeline to scale. The sides of a comparison have the same time at the same x. */
final class TimeDiagram implements Diagram {
  private static final double TYPE = 14;
  private static final double LOWEST_ROW = 26;
  private static final double TALLEST_ROW = 40;

  /** Few rows grow to share this height, so that the program does not dwarf them. */
  private static final double ROWS_HEIGHT = 160;

  /** Any narrower, and a block has no room for its name. */
  private static final double ROOMY = 660;

  private final Sheet sheet;
  private final ShownRun run;
  private final TimeRows rows;
  private final TimeWindow window;
  private final double widthOfNames;

  private TimeDiagram(
      Sheet sheet, ShownRun run, TimeRows rows, TimeWindow window, double widthOfNames) {
    this.sheet = sheet;
    this.run = run;
    this.rows = rows;
    this.window = window;
    this.widthOfNames = widthOfNames;
  }

  /** One for each run of the subject, with about so many rows between them. */
  static List<Diagram> of(Subject subject, Sheet sheet, int mostRows) {
    List<ShownRun> runs = subject.runs();
    List<TimeChart> charts =
        TimeChart.together(runs.stream().map(ShownRun::trace).toList(), sheet.narrator());
    TimeWindow window =
        IntStream.range(0, runs.size())
            .mapToObj(i -> charts.get(i).during(runs.get(i).first(), runs.get(i).end()))
            .reduce(TimeWindow::including)
            .orElseThrow();
    List<TimeRows> rows =
        charts.stream().map(chart -> chart.rows(window, mostRows / runs.size())).toList();
    double names =
        rows.stream().mapToDouble(own -> own.widthOfNames(sheet, TYPE)).max().orElseThrow();
    return IntStream.range(0, runs.size())
        .<Diagram>mapToObj(i -> new TimeDiagram(sheet, runs.get(i), rows.get(i), window, names))
        .toList();
  }

  @Override
  public int wraps(double width) {
    return width < ROOMY ? (width < 0.85 * ROOMY ? 2 : 1) : 0;
  }

  @Override
  public double draw(Rect place) {
    Part preface = run.isWhole() ? Part.NOTHING : new Panels(sheet).note(run.extent(sheet.words()));
    return new Grid(sheet).stack(preface, this::drawPlot).draw(place);
  }

  private double drawPlot(Rect place) {
    double row =
        Math.max(
            LOWEST_ROW,
            Math.min(TALLEST_ROW, (run.name().isEmpty() ? ROWS_HEIGHT : 0) / rows.count()));
    double room = Math.max(place.height(), rows.count() * row + TimePlot.RULER * TYPE);
    return new TimePlot(
            sheet,
            rows,
            window,
            new Rect(place.left(), place.right(), place.top(), room),
            widthOfNames,
            TYPE)
        .draw(run.mark());
  }
}
