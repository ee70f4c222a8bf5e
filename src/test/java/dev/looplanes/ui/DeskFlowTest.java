package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.looplanes.analysis.StepUnit;
import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

/** The desk fits the work: its dividers, and what zoom and long lines do to it. */
class DeskFlowTest extends WindowRig {
  private Bounds boundsOf(String selector) {
    Node node = shown(selector).get(0);
    return node.localToScene(node.getLayoutBounds());
  }

  private void awaitCodeWidth(double width) {
    await(() -> assertThat(boundsOf(".code-card").getWidth()).isCloseTo(width, within(2.0)));
  }

  private void drag(String divider, int right, int down) {
    Point2D from = robot.point(divider).query();
    robot.moveTo(from, Motion.DIRECT).press(MouseButton.PRIMARY);
    robot.moveTo(from.add(right, down), Motion.DIRECT).release(MouseButton.PRIMARY);
  }

  @Test
  void dividersMoveByMouseAndKeyAreRememberedAndReset() {
    double usual = read(() -> boundsOf(".code-card").getWidth());
    double tall = read(() -> boundsOf(".code-card").getHeight());
    drag("#divider-code", 100, 0);
    drag("#divider-stage", 0, -60);
    closeWindow();
    openWindow(folder.resolve("state"));
    awaitCodeWidth(usual + 100);
    assertThat(read(() -> boundsOf(".code-card").getHeight())).isCloseTo(tall - 60, within(2.0));
    assertThat(read(() -> boundsOf(".console").getWidth())).isCloseTo(usual + 100, within(2.0));

    drag("#divider-code", -600, 0);
    awaitCodeWidth(24 * 14);
    robot.doubleClickOn("#divider-code", Motion.DIRECT);
    awaitCodeWidth(usual);

    onUi(() -> shown("#divider-stage").get(0).requestFocus());
    for (int tabs = 0;
        tabs < 20 && !read(() -> shown("#divider-console").get(0).isFocused());
        tabs++) {
      press(KeyCode.TAB);
    }
    press(KeyCode.RIGHT);
    await(() -> assertThat(boundsOf(".console").getWidth()).isGreaterThan(usual + 10));
    assertThat(read(this::step)).isZero();
    awaitCodeWidth(usual);
    press(KeyCode.ENTER);
    await(() -> assertThat(boundsOf(".console").getWidth()).isCloseTo(usual, within(2.0)));
  }

  @Test
  void theLongestSentenceIsWholeAndInViewAtEveryZoom() {
    strike(Command.SWITCH_LANGUAGE);
    onUi(this::goToTheLongestSentence);
    onUi(() -> stage.getScene().getRoot().setClip(new Rectangle(1, 1)));
    for (int layout = 0; layout < 2; layout++) {
      IntStream.range(0, 3).forEach(times -> strike(Command.ZOOM_OUT));
      for (int zoom : List.of(70, 80, 90, 100, 110, 125, 150, 175, 200)) {
        await(
            () -> {
              assertThat(window.workspace().view.look().getValue().zoom()).isEqualTo(zoom);
              Bounds seen = ((Viewport) shown(".window-viewport").get(0)).getViewportBounds();
              Bounds sentence = boundsOf("#reason .sentence");
              assertThat(sentence.getMinX()).isPositive();
              assertThat(sentence.getMaxX()).as("right at %d", zoom).isLessThan(seen.getWidth());
              assertThat(sentence.getMaxY())
                  .as("foot at %d", zoom)
                  .isLessThan(seen.getHeight() + 1);
              assertThat(sentence.getHeight()).isLessThan(boundsOf("#reason").getHeight() + 1);
            });
        strike(Command.ZOOM_IN);
      }
      strike(Command.PROJECTOR);
      resize(1280, 720);
    }
  }

  @Test
  void theSentencesBarKeepsItsHeightFromStepToStep() {
    PlaybackViewModel playback = window.workspace().playback;
    for (int layout = 0; layout < 2; layout++) {
      strike(Command.TO_START);
      await(() -> assertThat(step()).isZero());
      Set<Double> heights = new HashSet<>();
      onUi(
          () -> {
            while (!playback.isAtEnd()) {
              playback.forward(StepUnit.STEP);
              stage.getScene().getRoot().applyCss();
              stage.getScene().getRoot().layout();
              heights.add(boundsOf("#reason").getHeight());
            }
          });
      assertThat(heights).hasSize(1);
      strike(Command.PROJECTOR);
      resize(1280, 720);
    }
  }

  private void goToTheLongestSentence() {
    Trace trace = window.workspace().playback.moment().get().trace();
    Narrator narrator = new Narrator(Locale.forLanguageTag("vi"));
    IntStream.range(0, trace.steps().size())
        .boxed()
        .max(Comparator.comparingInt(step -> narrator.reason(trace, step).text().length()))
        .ifPresent(window.workspace().playback::goTo);
  }

  @Test
  void everySpeedAndStrideIsShownWholeInBothLanguages() {
    PlaybackViewModel playback = window.workspace().playback;
    Runnable whole =
        () ->
            assertThat(SeenText.all())
                .filteredOn(text -> text.isIn("transport"))
                .noneMatch(SeenText::isShortened);
    for (String slowest : List.of("0.25×", "0,25×")) {
      onUi(() -> playback.speedProperty().set(0.25));
      for (StepUnit stride : StepUnit.values()) {
        onUi(() -> playback.strideProperty().set(stride));
        await(whole);
      }
      assertThat(read(() -> text("#speed"))).isEqualTo(slowest);
      strike(Command.SWITCH_LANGUAGE);
    }
  }

  @Test
  void aLongLineWrapsUnderItsNumberAndTheCaretGoesByRows() {
    for (String word : List.of("word ", "wo👍🏽d ")) {
      load("console.log('" + word.repeat(30) + "');\nlet last;");
      await(() -> assertThat(editor().getParagraphLinesCount(0)).isGreaterThan(2));
      await(
          () -> {
            assertThat(shown(".editor .scroll-bar")).isEmpty();
            assertThat(boundsOf(".line-number").getMinY())
                .isCloseTo(boundsOf(".paragraph-text").getMinY(), within(2.0));
          });
      onUi(
          () -> {
            editor().requestFocus();
            editor().moveTo(3);
          });
      press(KeyCode.DOWN);
      assertThat(read(() -> editor().getCurrentParagraph())).isZero();
      assertThat(read(() -> editor().lineIndex(0, editor().getCaretColumn()))).isOne();
      press(KeyCode.UP);
      assertThat(read(() -> editor().getCaretPosition())).isEqualTo(3);
    }
  }

  @Test
  void whileGuessingTheRuntimeAndModuleSystemStayInView() {
    strike(Command.PREDICT);
    await(() -> assertThat(shown(".guess-card")).isNotEmpty());
    assertThat(read(() -> text("#runtime") + text("#commonjs"))).isEqualTo("Node 24CommonJS");
    strike(Command.PROJECTOR);
    await(() -> assertThat(text(".slide-setup")).isEqualTo("Node 24 · CommonJS"));
    assertThat(read(() -> shown("#verdict"))).as("which would give the answer away").isEmpty();
  }
}
