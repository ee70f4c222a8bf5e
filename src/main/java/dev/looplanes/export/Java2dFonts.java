package dev.looplanes.export;

import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.TextMeasure;
import dev.looplanes.scene.draw.TextStyle;
import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The bundled fonts in Java2D. What a face lacks comes from the bundled emoji font, or else from
 * the system's fonts; what none of them has is spelt out, as {@code \\u{13000}}.
 */
public final class Java2dFonts implements TextMeasure {
  private static final FontRenderContext FRACTIONAL = new FontRenderContext(null, true, true);
  private static final String EMOJI = "NotoEmoji-Regular.ttf";
  private static final int JOINER = 0x200d;
  private static final int KEYCAP = 0x20e3;

  /** All text is set at this size and scaled, so that its width is in proportion to its size. */
  private static final float SIZE = 100;

  private static final Map<String, Font> LOADED = new ConcurrentHashMap<>();

  /** Characters that one font draws. */
  private record Run(Font font, String text, boolean isFace) {
    /** A face takes one glyph for each character, so there are no ligatures. */
    private GlyphVector glyphs() {
      return font.createGlyphVector(FRACTIONAL, text);
    }

    private TextLayout shaped() {
      return new TextLayout(text, font, FRACTIONAL);
    }

    double advance() {
      if (!isFace) {
        return shaped().getAdvance();
      }
      GlyphVector glyphs = glyphs();
      return glyphs.getGlyphPosition(glyphs.getNumGlyphs()).getX();
    }

    java.awt.Shape outline() {
      return isFace ? glyphs().getOutline() : shaped().getOutline(null);
    }
  }

  @Override
  public double width(String text, TextStyle style) {
    return runs(text, style.face()).stream().mapToDouble(Run::advance).sum() * style.size() / SIZE;
  }

  /** As outlines, since drawn glyphs would each be moved to a whole pixel. */
  Path2D outline(Shape.Text text) {
    Path2D outline = new Path2D.Double();
    AffineTransform place = AffineTransform.getTranslateInstance(text.x(), text.baseline());
    place.scale(text.style().size() / SIZE, text.style().size() / SIZE);
    for (Run run : runs(text.text(), text.style().face())) {
      outline.append(run.outline().getPathIterator(place), false);
      place.translate(run.advance(), 0);
    }
    return outline;
  }

  private static List<Run> runs(String text, Face face) {
    Font own = bundled(face.file());
    List<Run> runs = new ArrayList<>();
    StringBuilder pending = new StringBuilder();
    Font current = own;
    int[] characters = text.codePoints().toArray();
    for (int i = 0; i < characters.length; i++) {
      int c = characters[i];
      boolean isJoined = c == JOINER || (i > 0 && characters[i - 1] == JOINER);
      boolean isOnAKey = i + 1 < characters.length && characters[i + 1] == KEYCAP;
      Optional<Font> able =
          fontFor(c, isJoined ? current : isOnAKey || c == KEYCAP ? bundled(EMOJI) : own);
      Font font = able.orElse(own);
      if (!font.equals(current) && !pending.isEmpty()) {
        runs.add(new Run(current, pending.toString(), current.equals(own)));
        pending.setLength(0);
      }
      pending.append(
          able.isPresent() ? Character.toString(c) : "\\u{" + Integer.toHexString(c) + "}");
      current = font;
    }
    if (!pending.isEmpty()) {
      runs.add(new Run(current, pending.toString(), current.equals(own)));
    }
    return runs;
  }

  private static Optional<Font> fontFor(int c, Font preferred) {
    if (preferred.canDisplay(c)) {
      return Optional.of(preferred);
    }
    return Stream.of(
            bundled(EMOJI),
            bundled(Face.REGULAR.file()),
            new Font(Font.DIALOG, Font.PLAIN, (int) SIZE))
        .filter(font -> font.canDisplay(c))
        .findFirst();
  }

  private static Font bundled(String file) {
    return LOADED.computeIfAbsent(file, Java2dFonts::load);
  }

  private static Font load(String file) {
    try (InputStream in = Face.open(file)) {
      return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(SIZE);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("The bundled font " + file + " cannot be loaded", e);
    }
  }
}
