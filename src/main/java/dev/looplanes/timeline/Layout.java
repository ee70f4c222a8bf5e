package dev.looplanes.timeline;

import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Comparison;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A whole picture as shapes. */
record Layout(String title, double height, List<Shape> shapes) {
  static final double WIDTH = 1600;
  static final TextStyle CAPTION = new TextStyle(Face.SEMI_BOLD, 13);
  static final TextStyle CODE = new TextStyle(Face.MONO, 15);
  static final double CODE_ROW = 23;

  private static final double BELOW_TITLE = 74;
  private static final double ROOM = Furniture.RIGHT - Furniture.LEFT;
  private static final double PROGRAM_BESIDE_ONE = 902;
  private static final double PROGRAM_BESIDE_TWO = 700;
  private static final TextStyle SIDE = new TextStyle(Face.BOLD, 20);

  /**
   * Title, timeline, ending, program and output.
   *
   * @param fork this run against another order of its race, if it has one
   */
  static Layout ofRun(Comparison.Side run, @Nullable Comparison fork, String title, Sheet sheet) {
    Trace trace = run.trace();
    Furniture furniture = new Furniture(sheet);
    furniture.drawTitle(
        title,
        sheet.words().text("picture.subtitle", trace.runtime().product(), modulesOf(trace, sheet)),
        run.verdict());
    Mark mark = fork == null ? Mark.NONE : Mark.of(fork, sheet.narrator());
    double y = new Bands(sheet, trace, mark, Bands.MOST).draw(BELOW_TITLE);
    y = furniture.drawEnding(trace, fork == null ? y : furniture.drawContrast(fork, y));
    Furniture.Panel output =
        new Furniture.Panel(
            sheet.words().text("picture.output"),
            ROOM - PROGRAM_BESIDE_ONE - Furniture.GAP,
            new Transcript(sheet, trace, OptionalInt.empty())::draw);
    return onAPage(
        title,
        sheet,
        furniture.drawPanels(y, List.of(furniture.program(trace, PROGRAM_BESIDE_ONE), output)));
  }

  /** Title, the difference, two timelines, then the program beside two outputs. */
  static Layout ofComparison(Comparison comparison, String title, Sheet sheet) {
    Furniture furniture = new Furniture(sheet);
    List<Comparison> views = List.of(comparison, comparison.reversed());
    List<String> names =
        views.stream().map(view -> new Contrast(sheet.narrator(), view).title()).toList();
    furniture.drawTitle(
        title, sheet.words().text("parting.subtitle", names.get(0), names.get(1)), null);
    double y = furniture.drawContrast(comparison, BELOW_TITLE);
    List<Furniture.Panel> panels =
        new ArrayList<>(List.of(furniture.program(comparison.first().trace(), PROGRAM_BESIDE_TWO)));
    for (int i = 0; i < views.size(); i++) {
      Comparison view = views.get(i);
      Trace trace = view.first().trace();
      furniture.drawHeading(
          names.get(i),
          SIDE,
          new Contrast(sheet.narrator(), view).sharedSettings(),
          view.first().verdict(),
          y + 18);
      y = new Bands(sheet, trace, Mark.of(view, sheet.narrator()), Bands.MOST / 2).draw(y + 40);
      y = furniture.drawEnding(trace, y);
      panels.add(
          new Furniture.Panel(
              sheet.words().text("parting.output", names.get(i)),
              (ROOM - PROGRAM_BESIDE_TWO) / 2 - Furniture.GAP,
              new Transcript(sheet, trace, view.write())::draw));
    }
    return onAPage(title, sheet, furniture.drawPanels(y, panels));
  }

  private static String modulesOf(Trace trace, Sheet sheet) {
    return sheet
        .words()
        .on(trace.runtime())
        .text(Phrases.key("picture.modules", trace.moduleSystem()));
  }

  private static Layout onAPage(String title, Sheet sheet, double bottom) {
    double height = Math.ceil(bottom + Furniture.LEFT);
    List<Shape> shapes = new ArrayList<>();
    shapes.add(
        new Shape.Box(0, 0, WIDTH, height, 0, sheet.theme().page(), null, false, Shape.ALWAYS));
    shapes.addAll(sheet.shapes());
    return new Layout(Typesetter.printable(title), height, shapes);
  }

  /**
   * The runtime's lanes, but for those that are no part of the loop and that this run never uses.
   */
  static List<Lane> lanesOf(Trace trace, Set<Lane> used) {
    return trace.lanes().stream()
        .filter(lane -> used.contains(lane) || lane.isPhase() || lane.isShortQueue())
        .toList();
  }

  static boolean isTrouble(Ending ending) {
    return !(ending instanceof Ending.RanDry || ending instanceof Ending.ExitCalled);
  }
}
