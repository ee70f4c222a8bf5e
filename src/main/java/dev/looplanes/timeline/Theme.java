package dev.looplanes.timeline;

import dev.looplanes.js.syntax.Highlight;
import dev.looplanes.trace.Lane;
import java.util.Map;

/** Colours by role. Each colour of text has WCAG AA contrast on the page and on the stripe. */
public record Theme(
    Colour page,
    Colour stripe,
    Colour rule,
    Colour text,
    Colour muted,
    Colour error,
    Colour fixed,
    Colour caution,
    Colour marked,
    Map<Lane, Colour> lanes,
    Map<Highlight.Style, Colour> syntax) {
  public static final Theme LIGHT = light();

  private static final double TINT = 0.1;

  private static Theme light() {
    Colour slate = new Colour(0x475569);
    Colour muted = new Colour(0x566171);
    Colour blue = new Colour(0x0068ad);
    Colour green = new Colour(0x007554);
    Colour indigo = new Colour(0x4a4fc0);
    Colour orange = new Colour(0xb34a00);
    Colour pink = new Colour(0xbf1f5a);
    Colour red = new Colour(0xc01c28);
    return new Theme(
        new Colour(0xffffff),
        new Colour(0xf4f6f9),
        new Colour(0xdfe4eb),
        new Colour(0x171c24),
        muted,
        red,
        green,
        new Colour(0x7d6410),
        new Colour(0xfcf2cf),
        Map.ofEntries(
            Map.entry(Lane.MAIN, slate),
            Map.entry(Lane.NEXT_TICK, blue),
            Map.entry(Lane.MICROTASK, new Colour(0x8e3fb0)),
            Map.entry(Lane.TIMERS, orange),
            Map.entry(Lane.PENDING, new Colour(0x7d6410)),
            Map.entry(Lane.IDLE_PREPARE, muted),
            Map.entry(Lane.POLL, green),
            Map.entry(Lane.CHECK, pink),
            Map.entry(Lane.CLOSE, indigo),
            Map.entry(Lane.PROCESS, slate),
            Map.entry(Lane.TASKS, orange),
            Map.entry(Lane.ANIMATION_FRAMES, pink),
            Map.entry(Lane.RENDERING, green),
            Map.entry(Lane.IDLE, indigo),
            Map.entry(Lane.WEB_APIS, orange),
            Map.entry(Lane.REPORTS, slate)),
        Map.of(
            Highlight.Style.KEYWORD, red,
            Highlight.Style.STRING, new Colour(0x0a3670),
            Highlight.Style.NUMBER, blue,
            Highlight.Style.COMMENT, muted,
            Highlight.Style.REGEX, green,
            Highlight.Style.CALL, indigo));
  }

  public Colour of(Lane lane) {
    return lanes.getOrDefault(lane, muted);
  }

  public Colour of(Highlight.Style style) {
    return syntax.getOrDefault(style, text);
  }

  /** A pale ground on which the colour itself can still be read. */
  Colour tint(Colour colour) {
    return page.towards(colour, TINT);
  }
}
