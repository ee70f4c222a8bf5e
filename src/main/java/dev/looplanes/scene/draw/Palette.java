package dev.looplanes.scene.draw;

import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.trace.Hue;
import dev.looplanes.trace.Lane;
import java.util.Map;

/** Colours by role. Each colour of text has WCAG AA contrast on the page and on the stripe. */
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
    Map<Hue, Colour> hues,
    Map<Highlight.Style, Colour> syntax) {
  public static final Palette LIGHT =
      of(
          new Grounds(0xffffff, 0xf4f6f9, 0xdfe4eb, 0xfcf2cf),
          new Inks(0x171c24, 0x566171, 0x475569, 0x0a3670),
          new Hues(0xc01c28, 0xb34a00, 0x7d6410, 0x007554, 0x0068ad, 0x4a4fc0, 0x8e3fb0, 0xbf1f5a));

  public static final Palette DARK =
      of(
          new Grounds(0x171c24, 0x1f2630, 0x343e4c, 0x3a3214),
          new Inks(0xf1f4f8, 0xadb8c7, 0xb7c4d6, 0xb3d9ff),
          new Hues(0xff9494, 0xffa866, 0xe0c65c, 0x5cd6a8, 0x6cbcf7, 0xabb0ff, 0xdba3f5, 0xff94bb));

  private static final double TINT = 0.1;

  private record Grounds(int page, int stripe, int rule, int marked) {}

  private record Inks(int text, int muted, int slate, int navy) {}

  private record Hues(
      int red, int orange, int olive, int green, int blue, int indigo, int purple, int pink) {}

  private static Palette of(Grounds grounds, Inks inks, Hues hues) {
    Colour slate = new Colour(inks.slate);
    Colour muted = new Colour(inks.muted);
    Colour blue = new Colour(hues.blue);
    Colour green = new Colour(hues.green);
    Colour indigo = new Colour(hues.indigo);
    Colour orange = new Colour(hues.orange);
    Colour olive = new Colour(hues.olive);
    Colour pink = new Colour(hues.pink);
    Colour red = new Colour(hues.red);
    return new Palette(
        new Colour(grounds.page),
        new Colour(grounds.stripe),
        new Colour(grounds.rule),
        new Colour(inks.text),
        muted,
        red,
        green,
        olive,
        new Colour(grounds.marked),
        Map.of(
            Hue.SLATE,
            slate,
            Hue.BLUE,
            blue,
            Hue.PURPLE,
            new Colour(hues.purple),
            Hue.ORANGE,
            orange,
            Hue.OLIVE,
            olive,
            Hue.GREEN,
            green,
            Hue.PINK,
            pink,
            Hue.INDIGO,
            indigo),
        Map.of(
            Highlight.Style.KEYWORD, red,
            Highlight.Style.STRING, new Colour(inks.navy),
            Highlight.Style.NUMBER, blue,
            Highlight.Style.COMMENT, muted,
            Highlight.Style.REGEX, green,
            Highlight.Style.CALL, indigo));
  }

  public Colour of(Lane lane) {
    return hues.getOrDefault(lane.hue(), muted);
  }

  public Colour of(Highlight.Style style) {
    return syntax.getOrDefault(style, text);
  }

  /** A pale ground on which the colour itself can still be read. */
  public Colour tint(Colour colour) {
    return page.towards(colour, TINT);
  }
}
