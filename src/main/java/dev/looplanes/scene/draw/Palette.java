package dev.looplanes.scene.draw;

import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.trace.Hue;
import dev.looplanes.trace.Lane;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * Every colour of a theme, by role, for the window and for exports alike. Each colour of text has
 * WCAG AA contrast on the page, on the stripe and on its own tint.
 */
public record Palette(
    Colour page,
    Colour stripe,
    Colour rule,
    Colour text,
    Colour muted,
    Colour error,
    Colour fixed,
    Colour caution,
    Colour marked,
    Chrome chrome,
    Map<Hue, Colour> hues,
    Map<Highlight.Style, Colour> syntax,
    Map<Colour, Colour> tints) {

  /**
   * What only the window has.
   *
   * @param window the ground between the cards
   * @param faint for marks that are not text
   * @param blank a projector's blanked screen
   */
  public record Chrome(
      Colour window,
      Colour rule,
      Colour border,
      Colour faint,
      Colour strong,
      Colour selection,
      Colour shadow,
      double shadowOpacity,
      Colour blank) {}

  public static final Palette LIGHT =
      of(
          new Grounds(0xffffff, 0xf4f6f9, 0xdfe4eb, 0xfcf2cf),
          new Inks(0x171c24, 0x566171, 0x0a3670, new Tinted(0xc01c28, 0xfdecec)),
          new Chrome(
              new Colour(0xf2f4f8),
              new Colour(0xe8ecf1),
              new Colour(0xd3d9e1),
              new Colour(0x7f8a9a),
              new Colour(0x3d4859),
              new Colour(0xd8eafa),
              new Colour(0x171c24),
              0.28,
              new Colour(0x000000)),
          Map.ofEntries(
              hue(Hue.SLATE, 0x475569, 0xe9edf3),
              hue(Hue.BLUE, 0x0068ad, 0xe1eff9),
              hue(Hue.PURPLE, 0x8e3fb0, 0xf4e9f9),
              hue(Hue.ORANGE, 0xb34a00, 0xfdeee1),
              hue(Hue.OLIVE, 0x7d6410, 0xf7f1dc),
              hue(Hue.GREEN, 0x007554, 0xe0f3ec),
              hue(Hue.PINK, 0xbf1f5a, 0xfce8ef),
              hue(Hue.INDIGO, 0x4a4fc0, 0xebecfb)));

  public static final Palette DARK =
      of(
          new Grounds(0x171c24, 0x1f2630, 0x343e4c, 0x3a3214),
          new Inks(0xf1f4f8, 0xadb8c7, 0xb3d9ff, new Tinted(0xff9494, 0x432428)),
          new Chrome(
              new Colour(0x0d1117),
              new Colour(0x28313d),
              new Colour(0x3a4554),
              new Colour(0x78859a),
              new Colour(0xcdd5e0),
              new Colour(0x1d4063),
              new Colour(0x000000),
              0.6,
              new Colour(0x000000)),
          Map.ofEntries(
              hue(Hue.SLATE, 0xb7c4d6, 0x2a3340),
              hue(Hue.BLUE, 0x6cbcf7, 0x18324a),
              hue(Hue.PURPLE, 0xdba3f5, 0x35284a),
              hue(Hue.ORANGE, 0xffa866, 0x3f2c1e),
              hue(Hue.OLIVE, 0xe0c65c, 0x3a3214),
              hue(Hue.GREEN, 0x5cd6a8, 0x15382f),
              hue(Hue.PINK, 0xff94bb, 0x412534),
              hue(Hue.INDIGO, 0xabb0ff, 0x292d52)));

  /** How far from the page a tint is, for a colour that has none of its own. */
  private static final double TINT = 0.1;

  private record Grounds(int page, int stripe, int rule, int marked) {}

  private record Inks(int text, int muted, int navy, Tinted red) {}

  private record Tinted(int colour, int tint) {}

  private static Map.Entry<Hue, Tinted> hue(Hue hue, int colour, int tint) {
    return Map.entry(hue, new Tinted(colour, tint));
  }

  private static Palette of(Grounds grounds, Inks inks, Chrome chrome, Map<Hue, Tinted> rows) {
    Colour muted = new Colour(inks.muted);
    Colour red = new Colour(inks.red.colour);
    Map<Hue, Colour> hues = new EnumMap<>(Hue.class);
    Map<Colour, Colour> tints = new HashMap<>(Map.of(red, new Colour(inks.red.tint)));
    rows.forEach(
        (hue, row) -> {
          hues.put(hue, new Colour(row.colour));
          tints.put(new Colour(row.colour), new Colour(row.tint));
        });
    Colour green = hues.getOrDefault(Hue.GREEN, muted);
    return new Palette(
        new Colour(grounds.page),
        new Colour(grounds.stripe),
        new Colour(grounds.rule),
        new Colour(inks.text),
        muted,
        red,
        green,
        hues.getOrDefault(Hue.OLIVE, muted),
        new Colour(grounds.marked),
        chrome,
        Map.copyOf(hues),
        Map.of(
            Highlight.Style.KEYWORD,
            red,
            Highlight.Style.STRING,
            new Colour(inks.navy),
            Highlight.Style.NUMBER,
            hues.getOrDefault(Hue.BLUE, muted),
            Highlight.Style.COMMENT,
            muted,
            Highlight.Style.REGEX,
            green,
            Highlight.Style.CALL,
            hues.getOrDefault(Hue.INDIGO, muted)),
        Map.copyOf(tints));
  }

  public Colour of(Hue hue) {
    return hues.getOrDefault(hue, muted);
  }

  public Colour of(Lane lane) {
    return of(lane.hue());
  }

  public Colour of(Highlight.Style style) {
    return syntax.getOrDefault(style, text);
  }

  /** A pale ground on which the colour itself can still be read. */
  public Colour tint(Colour colour) {
    Colour own = tints.get(colour);
    return own != null ? own : page.towards(colour, TINT);
  }
}
