package dev.looplanes.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.ExportOptions.Format;
import dev.looplanes.export.ExportOptions.Framing;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.simulation.Runs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;

class FilmTest {
  private static final ExportOptions FILM =
      new ExportOptions(
          Format.SLIDE,
          0.5,
          Palette.LIGHT,
          true,
          Excerpt.WHOLE,
          Axis.ORDER,
          StageDetail.FULL,
          FileType.GIF,
          Framing.PLAIN);
  private static final Picture INSIDE_IO = pictureOf(SamplePictures.INSIDE_IO);

  /** As a viewer shows it, for so many hundredths of a second. */
  private record Decoded(BufferedImage screen, int ticks, int area) {}

  private static Picture pictureOf(String program) {
    return Picture.ofRun(new Comparison.Side(Runs.run(program), null), null);
  }

  private static Film filmOf(Picture picture, ExportOptions options) {
    return Film.of(picture, "Title", SamplePictures.NARRATOR, options);
  }

  private static Pages stillsOf(Picture picture, ExportOptions options, int first, int last) {
    return picture.layOut(
        "Title",
        SamplePictures.NARRATOR,
        options.withType(FileType.PNG).withExcerpt(Excerpt.stills(first, last)));
  }

  @Test
  void itRestsOnTheStillsAndMovesBetweenThem() throws IOException {
    Film film = filmOf(INSIDE_IO, FILM.withExcerpt(Excerpt.range(7, 10)));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    List<Double> progress = new ArrayList<>();
    film.write(0, out, progress::add);
    List<Decoded> frames = decode(out.toByteArray());

    List<Decoded> rests = frames.stream().filter(frame -> frame.ticks >= 90).toList();
    assertThat(rests).hasSize(4);
    for (int i = 0; i < rests.size(); i++) {
      int[] still = pixelsOf(stillsOf(INSIDE_IO, FILM, 7 + i, 7 + i).paint(0, 640));
      int[] shown = pixelsOf(rests.get(i).screen);
      assertThat(Arrays.equals(pixelsOf(film.paint(i, 640)), still)).isTrue();
      assertThat(
              IntStream.range(0, still.length)
                  .map(at -> difference(still[at], shown[at]))
                  .max()
                  .orElseThrow())
          .isLessThan(40);
      for (Colour flat :
          List.of(Palette.LIGHT.page(), Palette.LIGHT.stripe(), Palette.LIGHT.text())) {
        assertThat(
                IntStream.range(0, still.length)
                    .filter(at -> (still[at] & 0xffffff) == flat.rgb())
                    .filter(at -> shown[at] != still[at])
                    .count())
            .isZero();
      }
    }
    assertThat(
            frames.stream()
                .filter(frame -> frame.ticks < 90 && frame.area < 640 * 360 / 10)
                .count())
        .as("small patches in flight")
        .isGreaterThan(10);
    assertThat(frames.stream().mapToLong(frame -> 10L * frame.ticks).sum())
        .isEqualTo(film.length().toMillis());
    assertThat(out.toString(ISO_8859_1)).contains("NETSCAPE2.0\3\1\0\0");
    assertThat(progress).isSorted().endsWith(1.0);
  }

  @Test
  void anInterruptedFilmStops() {
    Film film = filmOf(INSIDE_IO, FILM.withExcerpt(Excerpt.range(1, 3)));
    try {
      assertThatThrownBy(
              () ->
                  film.write(
                      0,
                      OutputStream.nullOutputStream(),
                      share -> {
                        if (share > 0.2) {
                          Thread.currentThread().interrupt();
                        }
                      }))
          .isInstanceOf(InterruptedIOException.class);
    } finally {
      Thread.interrupted();
    }
  }

  @Test
  void aLongRunIsRefusedUnlessSomeStepsAreChosen() {
    Picture picture = pictureOf(SamplePictures.callbacks(100));

    assertThatThrownBy(() -> filmOf(picture, FILM))
        .isInstanceOf(FilmTooLong.class)
        .hasMessageContaining("--steps 1-300");
    assertThat(filmOf(picture, FILM.withExcerpt(Excerpt.range(301, 310))).count()).isEqualTo(10);
  }

  @Test
  void aComparisonPlaysOneSideAndThenTheOther() {
    Film film =
        filmOf(
            Picture.of(SamplePictures.asBothModuleSystems("console.log(1)")),
            FILM.withExcerpt(Excerpt.range(1, 2)));

    assertThat(
            IntStream.range(0, film.count())
                .mapToObj(i -> Legibility.words(film.resting(i)).get(0)))
        .containsExactly(
            "Title · CommonJS", "Title · CommonJS", "Title · ES module", "Title · ES module");
  }

  @Test
  void nothingJumpsWhenASentenceIsLongOrAStepHasNoLine() {
    String name = "aVeryLongNameForACallback".repeat(2);
    String program =
        "// filler\n".repeat(40)
            + "setTimeout(function %s() {});\nsetImmediate(function %sToo() {});\n"
                .formatted(name, name);
    Pages series = stillsOf(pictureOf(program), FILM, 2, Excerpt.END);

    for (String landmark : List.of("Call stack", "Output", "41")) {
      assertThat(
              series.layouts().stream()
                  .map(
                      page ->
                          Legibility.texts(page.shapes()).stream()
                              .filter(text -> text.text().equals(landmark))
                              .toList())
                  .distinct())
          .as(landmark)
          .singleElement()
          .matches(found -> found.size() == 1);
    }
  }

  @Test
  void aQuestionTellsNothingOfWhatIsToCome() {
    Picture picture =
        pictureOf("console.log(6 * 7);\nsetImmediate(() => {});\nprocess.nextTick(() => {});");
    Film plain = filmOf(picture, FILM);
    Film asked = filmOf(picture, FILM.withFraming(Framing.QUESTION));

    assertThat(wordsOf(plain)).contains("42", "next", "Output");
    assertThat(wordsOf(asked))
        .doesNotContain("42", "next", "Output")
        .contains(
            "What happens next?",
            "Which callback runs next?",
            "What has the program printed, and in what order?");
    assertThat(Legibility.faults(asked.resting(3))).isEmpty();
  }

  @Test
  void aLessonOpensOnItsQuestionAndClosesOnItsExplanation() {
    Picture picture =
        pictureOf("console.log(6 * 7)").ofLesson(LessonWords.marked("Guess!", "Because."));
    Film film = filmOf(picture, FILM.withFraming(Framing.LESSON));

    assertThat(film.count()).isEqualTo(picture.steps() + 2);
    assertThat(Legibility.words(film.resting(0)))
        .contains("Guess!")
        .doesNotContain("42", "Because.");
    assertThat(Legibility.words(film.resting(film.count() - 1))).contains("Because.");
    assertThat(wordsOf(filmOf(picture, FILM.withFraming(Framing.QUESTION))))
        .contains("Guess!")
        .doesNotContain("Because.");
    assertThat(wordsOf(filmOf(picture, FILM))).doesNotContain("Guess!", "Because.");
  }

  private static List<String> wordsOf(Film film) {
    return IntStream.range(0, film.count())
        .boxed()
        .flatMap(i -> Legibility.words(film.resting(i)).stream())
        .toList();
  }

  private static int difference(int one, int other) {
    int most = 0;
    for (int shift = 0; shift <= 16; shift += 8) {
      most = Math.max(most, Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)));
    }
    return most;
  }

  private static int[] pixelsOf(BufferedImage image) {
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }

  private static List<Decoded> decode(byte[] gif) throws IOException {
    ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
    BufferedImage screen =
        new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
    List<Decoded> frames = new ArrayList<>();
    for (int i = 0; i < reader.getNumImages(true); i++) {
      BufferedImage patch = reader.read(i);
      IIOMetadataNode about =
          (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
      screen
          .getGraphics()
          .drawImage(
              patch,
              number(about, "ImageDescriptor", "imageLeftPosition"),
              number(about, "ImageDescriptor", "imageTopPosition"),
              null);
      frames.add(
          new Decoded(
              new BufferedImage(screen.getColorModel(), screen.copyData(null), false, null),
              number(about, "GraphicControlExtension", "delayTime"),
              patch.getWidth() * patch.getHeight()));
    }
    return frames;
  }

  private static int number(IIOMetadataNode about, String node, String attribute) {
    return Integer.parseInt(
        ((IIOMetadataNode) about.getElementsByTagName(node).item(0)).getAttribute(attribute));
  }
}
