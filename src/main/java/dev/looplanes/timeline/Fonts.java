package dev.looplanes.timeline;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The bundled fonts in Java2D. Glyphs are taken one for each character, so there are no ligatures.
 */
final class Fonts implements TextMeasure {
  private static final FontRenderContext FRACTIONAL = new FontRenderContext(null, true, true);

  private final Map<Face, Font> faces = new EnumMap<>(Face.class);
  private final Map<TextStyle, Font> sized = new HashMap<>();

  @Override
  public double width(String text, TextStyle style) {
    return glyphs(text, style).stream().mapToDouble(Fonts::advance).sum();
  }

  static double advance(GlyphVector run) {
    return run.getGlyphPosition(run.getNumGlyphs()).getX();
  }

  /** The text in runs. What the bundled font lacks, such as Chinese, comes from the system's. */
  List<GlyphVector> glyphs(String text, TextStyle style) {
    Font font =
        sized.computeIfAbsent(
            style,
            unused ->
                faces.computeIfAbsent(style.face(), Fonts::load).deriveFont((float) style.size()));
    List<GlyphVector> runs = new ArrayList<>();
    for (int from = 0; from < text.length(); ) {
      boolean isBundled = font.canDisplay(text.codePointAt(from));
      int to = from;
      while (to < text.length() && font.canDisplay(text.codePointAt(to)) == isBundled) {
        to = text.offsetByCodePoints(to, 1);
      }
      Font chosen = isBundled ? font : new Font(Font.DIALOG, Font.PLAIN, font.getSize());
      runs.add(chosen.createGlyphVector(FRACTIONAL, text.substring(from, to)));
      from = to;
    }
    return runs;
  }

  private static Font load(Face face) {
    try (InputStream in = face.open()) {
      return Font.createFont(Font.TRUETYPE_FONT, in);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("The bundled font " + face + " cannot be loaded", e);
    }
  }
}
