package dev.looplanes.timeline;

import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A page as shapes. */
record Layout(String title, double width, double height, List<Shape> shapes) {
  static final TextStyle CAPTION = new TextStyle(Face.SEMI_BOLD, 13);
  static final TextStyle CODE = new TextStyle(Face.MONO, 15);
  static final double CODE_ROW = 20;

  /** The shapes on the theme's ground. */
  static Layout onAPage(
      String title, double width, double height, Theme theme, List<Shape> content) {
    Shape page = new Shape.Box(0, 0, width, height, 0, theme.page(), null, false, Shape.ALWAYS);
    return new Layout(
        Typesetter.printable(title),
        width,
        height,
        Stream.concat(Stream.of(page), content.stream()).toList());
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
