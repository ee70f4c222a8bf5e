package dev.looplanes.export;

import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.trace.Ending;
import java.util.List;
import java.util.stream.Stream;

/** A page as shapes. */
record PageLayout(String title, double width, double height, List<Shape> shapes) {
  static final TextStyle CAPTION = new TextStyle(Face.SEMI_BOLD, 13);
  static final TextStyle CODE = new TextStyle(Face.MONO, 15);
  static final double CODE_ROW = 20;

  /** The shapes on the theme's ground. */
  static PageLayout onAPage(
      String title, double width, double height, Palette palette, List<Shape> content) {
    Shape page = new Shape.Box(0, 0, width, height, 0, palette.page(), null, Shape.ALWAYS);
    return new PageLayout(
        Typesetter.printable(title),
        width,
        height,
        Stream.concat(Stream.of(page), content.stream()).toList());
  }

  static boolean isTrouble(Ending ending) {
    return !(ending instanceof Ending.RanDry
        || ending instanceof Ending.Served
        || ending instanceof Ending.ExitCalled);
  }
}
