package dev.looplanes.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.simulation.Runs;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

class PictureTest {
  private static ExportOptions options(double scale, ExportOptions.FileType type) {
    return new ExportOptions(
        ExportOptions.Format.FULL_LENGTH,
        scale,
        Palette.LIGHT,
        true,
        Excerpt.WHOLE,
        Axis.ORDER,
        StageDetail.FULL,
        type,
        ExportOptions.Framing.PLAIN);
  }

  private PageLayout layOut(Trace trace) {
    return Picture.ofRun(
            new Comparison.Side(
                trace, new Verdict(12, 10, Verdict.Gap.TOO_MANY, Set.of(), Set.of())),
            null)
        .layOut("A long title ".repeat(20), SamplePictures.NARRATOR, ExportOptions.DEFAULT)
        .layouts()
        .get(0);
  }

  private static Picture pictureOf(String program) {
    return Picture.ofRun(new Comparison.Side(Runs.run(program), null), null);
  }

  private List<String> words(String program) {
    return Legibility.words(layOut(Runs.run(program)));
  }

  @Test
  void noTextIsClippedOrCrossedAndNoPictureIsGiant() {
    SamplePictures.all()
        .forEach(
            trace -> {
              PageLayout layout = layOut(trace);
              assertThat(Legibility.faults(layout)).as(trace.source().text()).isEmpty();
              assertThat(layout.height()).isLessThan(9_000);
            });
  }

  @Test
  void showsCallbacksTripsSleepsAndMergedIterations() {
    assertThat(words(SamplePictures.INSIDE_IO))
        .contains("onRead", "line 4 · from #2", "open", "read", "iterations 1–3", "exit 0")
        .anyMatch(text -> text.matches("sleeps 9\\d ms"));
    assertThat(
            Legibility.only(Shape.Arrow.class, layOut(Runs.run(SamplePictures.INSIDE_IO)).shapes()))
        .hasSize(5);
  }

  @Test
  void aLongRunGoesOnInFurtherFilesAndLosesNoBoxOrLine() {
    List<PageLayout> pages =
        pictureOf(SamplePictures.callbacks(450))
            .layOut("Title", SamplePictures.NARRATOR, ExportOptions.DEFAULT)
            .layouts();
    List<String> words = pages.stream().flatMap(page -> Legibility.words(page).stream()).toList();

    assertThat(pages).hasSizeGreaterThan(1).allMatch(page -> page.height() < 9_000);
    assertThat(words).noneMatch(text -> text.contains("not shown"));
    for (String form : List.of("log('timer %d')", "'timer %d'", "timer %d")) {
      assertThat(words)
          .filteredOn(text -> text.replaceAll("\\d+", "%d").equals(form))
          .isEqualTo(IntStream.range(0, 450).mapToObj(form::formatted).toList());
    }
  }

  @Test
  void anArrowWrapsIntoTheBandOfItsTarget() {
    List<Shape> shapes = layOut(Runs.run(SamplePictures.callbacks(40))).shapes();

    assertThat(Legibility.only(Shape.Arrow.class, shapes)).hasSize(40);
    assertThat(Legibility.only(Shape.Line.class, shapes))
        .as("to the end of a band")
        .hasSizeGreaterThan(1);
  }

  @Test
  void aPngIsWideAndNoScaleMakesItGiant() throws IOException {
    Pages usual =
        pictureOf(SamplePictures.INSIDE_IO)
            .layOut("Title", SamplePictures.NARRATOR, ExportOptions.DEFAULT);
    Pages longest =
        pictureOf(SamplePictures.callbacks(400))
            .layOut("Title", SamplePictures.NARRATOR, options(4, ExportOptions.FileType.PNG));

    BufferedImage image = ImageIO.read(new ByteArrayInputStream(usual.encode(0)));
    assertThat(image.getWidth()).isEqualTo(2400);
    assertThat(image.getRGB(0, 0)).isEqualTo(0xffffffff);
    assertThat(longest.isReduced(0)).isTrue();
    assertThat(longest.sizeOf(0).width() * longest.sizeOf(0).height()).isLessThan(37_000_000);
  }

  @Test
  void emojiHavePicturesAndWhatNoFontHasIsSpeltOut() {
    Java2dFonts fonts = new Java2dFonts();
    Function<String, Rectangle2D> ink =
        text ->
            fonts
                .outline(
                    new Typesetter(fonts).set(text, PageLayout.CODE, Palette.LIGHT.text(), 0, 0, 0))
                .getBounds2D();

    assertThat(Stream.of("🚀", "⏰", "✅").map(ink))
        .doesNotHaveDuplicates()
        .allMatch(box -> box.getWidth() > 12 && box.getWidth() < 22);
    assertThat(Stream.of("👩‍💻", "1\u20e3").map(joined -> fonts.width(joined, PageLayout.CODE)))
        .containsOnly(fonts.width("🚀", PageLayout.CODE));
    assertThat(ink.apply(Character.toString(0x50000))).isEqualTo(ink.apply("\\u{50000}"));
  }

  @Test
  void theUsersTextStaysTextInSvg() throws Exception {

    byte[] file =
        pictureOf("console.log('</text><b>&\\0\\ud800 chữ')")
            .layOut("<i>\u0007", SamplePictures.NARRATOR, options(1, ExportOptions.FileType.SVG))
            .encode(0);

    org.w3c.dom.Document svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(file));
    assertThat(svg.getDocumentElement().getTextContent())
        .contains("</text><b>&\\u0000\uFFFD chữ", "<i>\\u0007");
    assertThat(svg.getElementsByTagName("b").getLength()).isZero();
  }

  @Test
  void everyColourOfTextHasEnoughContrast() {
    Palette palette = Palette.LIGHT;
    List<Colour> inks = new ArrayList<>(List.of(palette.text(), palette.muted(), palette.error()));
    inks.addAll(palette.hues().values());
    inks.addAll(palette.syntax().values());
    for (Colour ink : inks) {
      for (Colour ground :
          List.of(
              palette.page(), palette.stripe(), palette.tint(ink), palette.tint(palette.error()))) {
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
  void aComparisonShowsItsDifferenceInWhicheverFileItFalls() {
    String program = SamplePictures.callbacks(400).replace("'timer 200'", "typeof module");
    List<PageLayout> pages =
        Picture.of(SamplePictures.asBothModuleSystems(program))
            .layOut("Title", SamplePictures.NARRATOR, ExportOptions.DEFAULT)
            .layouts();
    List<String> words = pages.stream().flatMap(page -> Legibility.words(page).stream()).toList();

    assertThat(Legibility.faults(pages.get(0))).isEmpty();
    assertThat(words).filteredOn("first difference"::equals).hasSize(2);
    assertThat(words).filteredOn("undefined"::equals).as("sentence and line").hasSize(2);
    assertThat(words)
        .as("a box a side")
        .filteredOn("log(typeof module)"::equals)
        .hasSizeGreaterThanOrEqualTo(2);
  }

  @Test
  void aCallbackKeepsItsNameAndItsNumberIsNeverBare() {
    List<String> words =
        words(
            "setTimeout(() => console.log('9')); Promise.resolve().then(() => console.log('8')); console.log('7');");

    assertThat(words)
        .contains("log('8')", "log('9')")
        .doesNotContain("2", "3")
        .containsOnlyOnce("7", "8", "9");
    assertThat(words).filteredOn("#3"::equals).as("on its box and on its line").hasSize(2);
  }
}
