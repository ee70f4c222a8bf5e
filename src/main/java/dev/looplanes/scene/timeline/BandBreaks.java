package dev.looplanes.scene.timeline;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.TreeSet;

/** Breaks a chart into bands, as text is broken into lines. */
public final class BandBreaks {
  /** Beyond this many, nobody sees whether they are even. */
  private static final int MOST_TO_EVEN_OUT = 16;

  private final Chart chart;
  private final BarPainter painter;
  private final StepScale scale;
  private final TreeSet<Integer> sections = new TreeSet<>();
  private final BitSet insideBar = new BitSet();

  public BandBreaks(Chart chart, BarPainter painter) {
    this.chart = chart;
    this.painter = painter;
    this.scale = StepScale.of(chart, painter);
    chart.sections().forEach(section -> sections.add(section.first()));
    chart.bars().forEach(bar -> insideBar.set(bar.first() + 1, bar.end()));
  }

  /** As few bands as can be, and about even. */
  public List<Chart> within(double room) {
    if (scale.width() <= room) {
      return List.of(chart);
    }
    List<Chart> fewest = breakAt(room, room);
    if (fewest.size() <= MOST_TO_EVEN_OUT) {
      for (double width = scale.width() / fewest.size(); width < room; width += 20) {
        List<Chart> narrower = breakAt(width, room);
        if (narrower.size() <= fewest.size()) {
          return narrower;
        }
      }
    }
    return fewest;
  }

  private List<Chart> breakAt(double width, double room) {
    List<Chart> bands = new ArrayList<>();
    for (int from = chart.first(); from < chart.end(); ) {
      int least = insideBar.nextClearBit(from + 1);
      Chart band = chart.part(from, Math.max(least, endOfBand(from, width)));
      // A title or a pool job that goes on from the band before needs its room again.
      while (band.end() > least && StepScale.of(band, painter).width() > room) {
        band = chart.part(from, insideBar.previousClearBit(band.end() - 1));
      }
      band = leavingABox(band);
      bands.add(band);
      from = band.end();
    }
    return bands;
  }

  /** So that the last band is more than the end of the process. */
  private Chart leavingABox(Chart band) {
    int lastBox = chart.bars().get(chart.bars().size() - 1).first();
    return band.end() < chart.end() && band.first() < lastBox && lastBox < band.end()
        ? chart.part(band.first(), lastBox)
        : band;
  }

  private int endOfBand(int from, double width) {
    if (scale.edge(chart.end()) - scale.edge(from) <= width) {
      return chart.end();
    }
    int latest = insideBar.previousClearBit(scale.stepAt(scale.edge(from) + width));
    // Between iterations if that wastes little.
    Integer section = sections.floor(latest);
    return section != null
            && !insideBar.get(section)
            && scale.edge(section) - scale.edge(from) > 0.7 * width
        ? section
        : latest;
  }
}
