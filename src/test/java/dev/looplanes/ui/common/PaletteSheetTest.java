package dev.looplanes.ui.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.scene.draw.Palette;
import dev.looplanes.trace.Lane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.css.CssParser;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class PaletteSheetTest {
  private static final Path STYLES = Path.of("src/main/resources/dev/looplanes/ui/styles");

  private static String everySheet() throws IOException {
    StringBuilder all = new StringBuilder();
    try (Stream<Path> sheets = Files.list(STYLES)) {
      for (Path sheet : sheets.toList()) {
        all.append(Files.readString(sheet).replaceAll("(?s)/\\*.*?\\*/", ""));
      }
    }
    return all.toString();
  }

  private static List<String> matches(String pattern, String text) {
    return Pattern.compile(pattern).matcher(text).results().map(MatchResult::group).toList();
  }

  private static boolean isAColour(String word) {
    try {
      return Color.web(word).getOpacity() > 0;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  @Test
  void noStylesheetHoldsAColour() throws IOException {
    String sheets = everySheet().replace("-fx-font-smoothing-type: gray", "");
    String values = String.join(" ", matches(":[^;{}]*;", sheets));
    assertThat(values).contains("-color-text").doesNotContain("#", "rgb", "hsb", "derive(");
    assertThat(matches("(?<![\\w-])[a-z]{3,}(?![\\w-])", values))
        .noneMatch(PaletteSheetTest::isAColour);
  }

  @Test
  void everyColourThatAStylesheetNamesIsInThePalette() throws IOException {
    assertThat(matches("-color-[a-z-]+(?=:)", PaletteSheet.css()))
        .containsAll(matches("(?<![\\w-])-color-[a-z-]+", everySheet()));
  }

  @Test
  void eachLaneHasAClassAndBothThemesTheirColours() {
    String css = PaletteSheet.css();
    assertThat(new CssParser().parse(css).getRules()).hasSize(3 + Lane.values().length);
    assertThat(css)
        .containsPattern("\\.in-timers \\{[^}]*-color-lane: -color-orange;")
        .containsPattern("\\.root \\{[^}]*-color-orange: " + Palette.LIGHT.of(Lane.TIMERS).hex())
        .containsPattern("\\.dark \\{[^}]*-color-orange: " + Palette.DARK.of(Lane.TIMERS).hex());
  }
}
