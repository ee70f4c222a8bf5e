package dev.looplanes.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Comparison;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureTest {
  private final Fonts fonts = new Fonts();

  @TempDir Path folder;

  private Layout layOut(Trace trace) {
    return Picture.ofRun(new Comparison.Side(trace, new Verdict(12, false, 10)), null)
        .layOut("A long title ".repeat(20), Samples.NARRATOR, Theme.LIGHT, fonts);
  }

  private static Picture pictureOf(String program) {
    return Picture.ofRun(new Comparison.Side(Runs.run(program), null), null);
  }

  private List<String> words(String program) {
    return Legibility.texts(layOut(Runs.run(program)).shapes()).stream()
        .map(Shape.Text::text)
        .toList();
  }

  @Test
  void noTextIsClippedOrCrossedAndNoPictureIsGiant() {
    Samples.all()
        .forEach(
            trace -> {
              Layout layout = layOut(trace);
              assertThat(Legibility.faults(layout.shapes(), Layout.WIDTH, layout.height()))
                  .as(trace.source().text())
                  .isEmpty();
              assertThat(layout.height()).isLessThan(9_000);
            });
  }

  @Test
  void showsCallbacksTripsSleepsAndMergedIterations() {
    assertThat(words(Samples.INSIDE_IO))
        .contains("onRead", "line 4 · from 2", "open", "read", "iterations 1–3", "exit 0")
        .anyMatch(text -> text.matches("sleeps 9\\d ms"));
    assertThat(Legibility.only(Shape.Arrow.class, layOut(Runs.run(Samples.INSIDE_IO)).shapes()))
        .hasSize(5);
  }

  @Test
  void aHundredCallbacksAreAllShownAndMoreAreElidedOpenly() {
    assertThat(words(Samples.callbacks(100))).noneMatch(text -> text.contains("not shown"));
    assertThat(words(Samples.callbacks(400)))
        .anyMatch(text -> text.contains("from the middle of the run are not shown"))
        .contains("… 280 more lines are not shown", "timer 399");
  }

  @Test
  void writesAWidePngAndNothingElse() throws IOException {
    Path file = Files.writeString(folder.resolve("run.PNG"), "old");

    pictureOf(Samples.INSIDE_IO).write("Title", file);

    BufferedImage image = ImageIO.read(file.toFile());
    assertThat(image.getWidth()).isGreaterThanOrEqualTo(1600);
    assertThat(image.getRGB(0, 0)).isEqualTo(0xffffffff);
    assertThat(folder.toFile().list()).containsExactly("run.PNG");
  }

  @Test
  void theUsersTextStaysTextInSvg() throws Exception {
    Path file = folder.resolve("run.svg");

    pictureOf("console.log('</text><b>&\\0\\ud800 chữ')").write("<i>\u0007", file);

    org.w3c.dom.Document svg =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
    assertThat(svg.getDocumentElement().getTextContent())
        .contains("</text><b>&\\u0000\uFFFD chữ", "<i>\\u0007");
    assertThat(svg.getElementsByTagName("b").getLength()).isZero();
  }

  @Test
  void everyColourOfTextHasEnoughContrast() {
    Theme theme = Theme.LIGHT;
    List<Colour> inks = new ArrayList<>(List.of(theme.text(), theme.muted(), theme.error()));
    inks.addAll(theme.lanes().values());
    inks.addAll(theme.syntax().values());
    for (Colour ink : inks) {
      for (Colour ground :
          List.of(theme.page(), theme.stripe(), theme.tint(ink), theme.tint(theme.error()))) {
        assertThat((luminance(ground) + 0.05) / (luminance(ink) + 0.05))
            .as("%s on %s", ink.hex(), ground.hex())
            .isGreaterThanOrEqualTo(4.5);
      }
    }
  }

  private static double luminance(Colour colour) {
    int rgb = colour.rgb();
    return 0.2126 * linear(rgb >> 16) + 0.7152 * linear(rgb >> 8) + 0.0722 * linear(rgb);
  }

  private static double linear(int channel) {
    double share = (channel & 0xff) / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }

  @Test
  void aComparisonShowsItsDifferenceEvenInThePartThatIsLeftOut() {
    String program = Samples.callbacks(400).replace("'timer 200'", "typeof module");
    Settings asModule = Settings.DEFAULT.withModuleSystem(ModuleSystem.ES_MODULE);
    Comparison comparison =
        Comparison.of(
            new Comparison.Side(Runs.run(program), null),
            new Comparison.Side(Runs.run(program, asModule), null),
            false);
    Layout layout = Picture.of(comparison).layOut("Title", Samples.NARRATOR, Theme.LIGHT, fonts);
    List<String> words = Legibility.texts(layout.shapes()).stream().map(Shape.Text::text).toList();

    assertThat(Legibility.faults(layout.shapes(), Layout.WIDTH, layout.height())).isEmpty();
    assertThat(words).filteredOn("first difference"::equals).hasSize(2);
    assertThat(words).filteredOn("undefined"::equals).as("sentence, box and line").hasSize(3);
  }
}
