package dev.looplanes.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.scene.draw.Palette;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ExportFlowTest extends WindowRig {
  private void type(String field, String text) {
    onUi(() -> ((TextField) shown(field).get(0)).setText(text));
  }

  private int previewedGround() {
    return ((ImageView) shown(".export-preview .image-view").get(0))
            .getImage()
            .getPixelReader()
            .getArgb(1, 1)
        & 0xffffff;
  }

  @Test
  void thePreviewFollowsTheChoicesAndIsWhatIsCopiedAndSaved() throws IOException {
    awaitRun();
    press(KeyCode.RIGHT);
    press(KeyCode.RIGHT);
    click("#export");
    await(() -> assertThat(text(".export-size")).isEqualTo("1920 × 1080 px"));

    click("#export-dark");
    await(() -> assertThat(previewedGround()).isEqualTo(Palette.DARK.page().rgb()));
    click("#export-range");
    type("#export-from", "9999");
    await(() -> assertThat(text(".export-message")).startsWith("Give steps from 1 to"));
    assertThat(read(() -> shown("#export-save").get(0).isDisabled())).isTrue();

    press(KeyCode.RIGHT);
    click("#export-svg");
    press(KeyCode.CONTROL, KeyCode.C);
    await(() -> assertThat(text(".export-message")).startsWith("Copied"));
    await(
        () -> assertThat(Clipboard.getSystemClipboard().getString()).contains("<svg", "Step 3 of"));

    click("#export-png");
    dialogs.path = folder.resolve("tour");
    press(KeyCode.ENTER);
    await(() -> assertThat(text(".notification-bar .label")).contains("Exported", "tour.png"));
    assertThat(read(() -> shown(".export"))).isEmpty();
    assertThat(ImageIO.read(folder.resolve("tour.png").toFile()).getHeight()).isEqualTo(1080);
  }

  @Test
  void pagesAreTurnedAndNoFileIsReplacedUnasked() throws IOException {
    Path second = Files.writeString(folder.resolve("run-02.svg"), "mine");
    load(
        IntStream.range(0, 45)
            .mapToObj(i -> "process.nextTick(() => console.log('line " + i + "'));\n")
            .collect(Collectors.joining()));
    press(KeyCode.CONTROL, KeyCode.E);
    await(() -> assertThat(text(".export-page")).startsWith("Page 1 of"));
    press(KeyCode.PAGE_DOWN);
    await(() -> assertThat(text(".export-page")).startsWith("Page 2 of"));

    dialogs.path = folder.resolve("absent/run.svg");
    press(KeyCode.ENTER);
    await(() -> assertThat(text(".export-message")).startsWith("Cannot write"));

    dialogs.path = folder.resolve("run.svg");
    press(KeyCode.ENTER);
    await(() -> assertThat(text(".export-message")).contains("run-02.svg already exists"));
    press(KeyCode.ENTER);
    await(() -> assertThat(shown("#export-save")).hasSize(1));
    assertThat(second).hasContent("mine");
    assertThat(folder.resolve("run-01.svg")).doesNotExist();

    click("#export-save");
    click("#export-replace");
    await(() -> assertThat(text(".notification-bar .label")).contains("run-01.svg"));
    assertThat(second).content(UTF_8).startsWith("<svg");
  }

  @Test
  void theDialogStartsOnTheWindowsAxisAndOffersTheStagesViewOnlyForAStill() {
    openLesson("loop-delay");
    press(KeyCode.CONTROL, KeyCode.E);
    await(() -> assertThat(text(".export-size")).isEqualTo("1920 × 1080 px"));
    assertThat(read(() -> shown("#export-simpleView"))).isEmpty();
    click("#export-svg");
    press(KeyCode.CONTROL, KeyCode.C);
    await(
        () ->
            assertThat(Clipboard.getSystemClipboard().getString())
                .contains("blocks the loop for 301 ms"));

    click("#export-still");
    await(() -> assertThat(shown("#export-simpleView")).hasSize(1));
    assertThat(read(() -> shown("#export-toScale"))).isEmpty();
  }

  @Test
  void eachKindOffersItsOwnChoicesAndWritesItsOwnFiles() throws IOException {
    openLesson("timeout-or-immediate");
    press(KeyCode.CONTROL, KeyCode.E);
    click("#export-worksheet");
    click("#export-letter");
    await(() -> assertThat(text(".export-size")).isEqualTo("The exercise"));
    assertThat(read(() -> shown("#export-copy"))).isEmpty();
    assertThat(read(() -> shown("#export-dark"))).isEmpty();
    Path key = Files.writeString(folder.resolve("quiz-key.html"), "mine");
    dialogs.path = folder.resolve("quiz");
    press(KeyCode.ENTER);
    await(() -> assertThat(text(".export-message")).contains("quiz-key.html already exists"));
    click("#export-replace");
    await(
        () -> assertThat(text(".notification-bar .label")).contains("answer key as quiz-key.html"));
    assertThat(folder.resolve("quiz.html"))
        .content(UTF_8)
        .contains("size: letter", "a hundred times");
    assertThat(key).content(UTF_8).contains("Order 2", "Both orders");

    press(KeyCode.CONTROL, KeyCode.E);
    click("#export-playingPage");
    dialogs.path = folder.resolve("page.png");
    press(KeyCode.ENTER);
    await(() -> assertThat(text(".notification-bar .label")).endsWith("page.png.html"));
    assertThat(folder.resolve("page.png.html"))
        .content(UTF_8)
        .contains("<script", "a hundred times");

    press(KeyCode.CONTROL, KeyCode.E);
    click("#export-film");
    dialogs.path = Files.createDirectory(folder.resolve("cancelled")).resolve("film");
    press(KeyCode.ENTER);
    await(() -> assertThat(folder.resolve("cancelled")).isNotEmptyDirectory());
    press(KeyCode.ESCAPE);
    await(() -> assertThat(text(".export-message")).startsWith("Cancelled"));
    await(() -> assertThat(folder.resolve("cancelled")).isEmptyDirectory());
    click("#export-range");
    type("#export-to", "2");
    click("#export-times50");
    dialogs.path = folder.resolve("film");
    press(KeyCode.ENTER);
    await(() -> assertThat(text(".notification-bar .label")).endsWith("film.gif"));
    assertThat(ImageIO.read(folder.resolve("film.gif").toFile()).getWidth()).isEqualTo(640);
  }

  @Test
  void theWholeCourseIsThatOfTheUsersFolder() throws IOException {
    dialogs.path = Files.createDirectory(folder.resolve("own"));
    Files.writeString(folder.resolve("own/a.js"), "console.log(require('./word.json'))");
    Files.writeString(folder.resolve("own/word.json"), "\"from the folder\"");
    Files.writeString(folder.resolve("own/b.js"), "console.log('second')");
    click("#lessons");
    robot.clickOn("#open-folder");
    await(() -> assertThat(window.workspace().course.lessonsAround(null)).hasSize(2));
    onUi(() -> window.workspace().files.open(folder.resolve("own/b.js")));
    press(KeyCode.ESCAPE);
    awaitRun();

    click("#export");
    click("#export-playingPage");
    click("#export-course");
    dialogs.path = folder.resolve("index.html");
    click("#export-save");

    await(() -> assertThat(folder.resolve("index.html")).content(UTF_8).contains("href='b.html'"));
    assertThat(folder.resolve("a.html"))
        .content(UTF_8)
        .contains("from the folder")
        .doesNotContain(folder.toString());
  }

  @Test
  void aSeriesNamesStalePagesAndAnEditTakesTheLessonsWordsAway() throws IOException {
    openLesson("timeout-or-immediate");
    press(KeyCode.CONTROL, KeyCode.E);
    click("#export-series");
    type("#export-from", "2");
    type("#export-to", "4");
    await(() -> assertThat(text(".export-page")).isEqualTo("Page 1 of 3"));
    assertThat(read(() -> shown("#export-lesson").get(0).isDisabled())).isFalse();
    click("#export-svg");
    Path stale = Files.writeString(folder.resolve("run-04.svg"), "old");
    dialogs.path = folder.resolve("run.svg");
    press(KeyCode.ENTER);
    await(
        () ->
            assertThat(text(".notification-bar .label"))
                .contains("3 pages")
                .endsWith("left in place: run-04.svg"));
    assertThat(stale).hasContent("old");

    onUi(() -> editor().appendText("console.log(1);"));
    awaitRun();
    press(KeyCode.CONTROL, KeyCode.E);
    await(() -> assertThat(shown("#export-lesson").get(0).isDisabled()).isTrue());
  }
}
