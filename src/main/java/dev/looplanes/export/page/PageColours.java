package dev.looplanes.export.page;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.trace.Hue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A page's colours as CSS variables, each with a light and a dark value. */
final class PageColours {
  private static final Map<String, Function<Palette, Colour>> ROLES =
      Map.of(
          "page", Palette::page,
          "stripe", Palette::stripe,
          "text", Palette::text,
          "muted", Palette::muted,
          "error", Palette::error,
          "caution", Palette::caution,
          "marked", Palette::marked,
          "window", palette -> palette.chrome().window(),
          "border", palette -> palette.chrome().border(),
          "accent", palette -> palette.of(Hue.BLUE));

  private record Themed(Colour light, Colour dark) {}

  private final Map<Themed, Integer> numbers = new LinkedHashMap<>();

  /** The number in the variable's name, {@code --c12}. */
  int numberOf(Colour light, Colour dark) {
    return numbers.computeIfAbsent(new Themed(light, dark), unused -> numbers.size());
  }

  /** As a CSS value. */
  String of(Function<Palette, Colour> role) {
    return "var(--c" + numberOf(role.apply(Palette.LIGHT), role.apply(Palette.DARK)) + ")";
  }

  /** Once every colour has been asked for. */
  String styleSheet() {
    String roles =
        new TreeMap<>(ROLES)
            .entrySet().stream()
                .map(role -> "--" + role.getKey() + ":" + of(role.getValue()) + ";")
                .collect(Collectors.joining());
    return ":root{"
        + roles
        + values(Themed::light)
        + "}\n@media screen and (prefers-color-scheme:dark){:root{"
        + values(Themed::dark)
        + "}}\n";
  }

  private String values(Function<Themed, Colour> theme) {
    return numbers.entrySet().stream()
        .map(colour -> "--c" + colour.getValue() + ":" + theme.apply(colour.getKey()).hex() + ";")
        .collect(Collectors.joining());
  }
}
