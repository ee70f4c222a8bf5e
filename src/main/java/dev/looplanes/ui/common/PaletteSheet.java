package dev.looplanes.ui.common;

import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.trace.Hue;
import dev.looplanes.trace.Lane;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;

/** The stylesheet that gives the palette's colours their names. The other sheets hold no colour. */
final class PaletteSheet {
  private PaletteSheet() {}

  static String css() {
    StringBuilder css = new StringBuilder();
    rule(css, ".root", colours(Palette.LIGHT));
    rule(css, ".dark", colours(Palette.DARK));
    rule(css, ".root", laneColours(Lane.MAIN));
    for (Lane lane : Lane.values()) {
      rule(css, "." + Styles.classOf(lane), laneColours(lane));
    }
    return css.toString();
  }

  private static Map<String, String> colours(Palette palette) {
    Palette.Chrome chrome = palette.chrome();
    Map<String, String> named = new LinkedHashMap<>();
    named.put("window", chrome.window().hex());
    named.put("card", palette.page().hex());
    named.put("hover", chrome.window().hex());
    named.put("rule", chrome.rule().hex());
    named.put("border", chrome.border().hex());
    named.put("faint", chrome.faint().hex());
    named.put("muted", palette.muted().hex());
    named.put("strong", chrome.strong().hex());
    named.put("text", palette.text().hex());
    named.put("on-solid", palette.page().hex());
    byte alpha = (byte) Math.round(chrome.shadowOpacity() * 255);
    named.put("shadow", chrome.shadow().hex() + HexFormat.of().toHexDigits(alpha));
    named.put("blank", chrome.blank().hex());
    named.put("focus", palette.of(Hue.BLUE).hex());
    named.put("selection", chrome.selection().hex());
    named.put("fixed", palette.fixed().hex());
    withTint(named, "error", palette.error(), palette);
    withTint(named, "caution", palette.caution(), palette);
    for (Hue hue : Hue.values()) {
      withTint(named, Styles.nameOf(hue), palette.of(hue), palette);
    }
    for (Highlight.Style style : Highlight.Style.values()) {
      named.put(Styles.nameOf(style), palette.of(style).hex());
    }
    return named;
  }

  private static void withTint(
      Map<String, String> named, String name, Colour colour, Palette palette) {
    named.put(name, colour.hex());
    named.put(name + "-soft", palette.tint(colour).hex());
  }

  private static Map<String, String> laneColours(Lane lane) {
    String hue = "-color-" + Styles.nameOf(lane.hue());
    return Map.of("lane", hue, "lane-soft", hue + "-soft");
  }

  private static void rule(StringBuilder css, String selector, Map<String, String> colours) {
    css.append(selector).append(" {\n");
    colours.forEach((name, value) -> css.append("  -color-" + name + ": " + value + ";\n"));
    css.append("}\n");
  }
}
