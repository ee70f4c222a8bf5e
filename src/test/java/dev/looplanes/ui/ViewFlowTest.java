package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.StepUnit;
import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.compare.CompareBy;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class ViewFlowTest extends WindowRig {
  private static final Pattern VIETNAMESE =
      Pattern.compile("[\\u00c0-\\u00d6\\u00e0-\\u00f6\\u00f8-\\u01b0\\u1ea0-\\u1ef9]");

  private void switchLanguage() {
    strike(Command.SWITCH_LANGUAGE);
  }

  /** All that is written or spoken, and the menus and tooltips that are not open. */
  private List<String> everyWord() {
    return Stream.concat(
            SeenText.all().stream().map(text -> text.node().getText()),
            SeenText.nodes()
                .flatMap(
                    node ->
                        Stream.concat(
                            Stream.of(
                                node.getAccessibleText(),
                                node.getAccessibleHelp(),
                                stage.getTitle(),
                                node instanceof Control control && control.getTooltip() != null
                                    ? control.getTooltip().getText()
                                    : null),
                            node instanceof MenuButton menu
                                ? menu.getItems().stream().map(MenuItem::getText)
                                : Stream.empty())))
        .filter(Objects::nonNull)
        .toList();
  }

  private static boolean isVietnamese(String text) {
    return VIETNAMESE.matcher(text).find() && !text.equals("Tiếng Việt");
  }

  private void checkSwitch(String place) {
    Mode mode = read(() -> window.workspace().mode.getValue());
    int step = read(this::step);
    await(() -> assertThat(everyWord()).as(place).anyMatch(ViewFlowTest::isVietnamese));
    switchLanguage();
    await(() -> assertThat(everyWord()).as(place).noneMatch(ViewFlowTest::isVietnamese));
    assertThat(read(() -> window.workspace().mode.getValue())).isEqualTo(mode);
    assertThat(read(this::step)).isEqualTo(step);
    switchLanguage();
  }

  @Test
  void noVietnameseIsLeftBehindInAnyModeAfterASwitchToEnglish() {
    switchLanguage();
    Tour.of(this, this::checkSwitch);
    onUi(() -> stage.getScene().getRoot().setClip(new Rectangle(1, 1)));
    onUi(() -> window.open(folder.resolve("missing.js")));
    checkSwitch("under a warning");
    openLesson("timeout-or-immediate");
    strike(Command.EXPLAIN_LANE);
    checkSwitch("at an answer");
    strike(Command.COMPARE);
    for (CompareBy axis : CompareBy.values()) {
      await(() -> assertThat(shown("#output-second .printed")).isNotEmpty());
      onUi(() -> ((ToggleButton) shown("#compare-" + Styles.nameOf(axis)).get(0)).fire());
      checkSwitch("comparing " + axis);
    }
    strike(Command.COMPARE);

    // What was out of sight at the switch, in the moment before it has anything new to show.
    switchLanguage();
    Workspace workspace = window.workspace();
    for (BooleanProperty mode :
        List.of(
            workspace.compare.openProperty(),
            workspace.predict.openProperty(),
            workspace.classroom.openProperty(),
            workspace.view.projectingProperty())) {
      List<String> words =
          read(
              () -> {
                mode.set(true);
                stage.getScene().getRoot().applyCss();
                stage.getScene().getRoot().layout();
                return everyWord();
              });
      assertThat(words).noneMatch(ViewFlowTest::isVietnamese);
    }
  }

  @Test
  void theToolbarFitsASmallScreenInVietnameseAndChoicesOutliveTheWindow() {
    resize(1024, 768);
    await(
        () ->
            assertThat(SeenText.all())
                .filteredOn(text -> text.isIn("editor"))
                .noneMatch(SeenText::isCutOff));
    await(() -> assertThat(shown(".editor .scroll-bar")).isEmpty());
    openLesson("rendering");
    load(read(() -> editor().getText()) + "// edited");
    switchLanguage();
    Runnable toolbarFits =
        () ->
            assertThat(SeenText.all())
                .filteredOn(text -> text.isIn("toolbar") && !text.isIn("document-title"))
                .anyMatch(text -> text.node().getText().equals("Xem"))
                .noneMatch(text -> text.isCutOff() || text.isShortened());
    await(toolbarFits);
    assertThat(read(() -> editor().isUndoAvailable())).isTrue();

    press(KeyCode.SHORTCUT, KeyCode.EQUALS);
    press(KeyCode.SHORTCUT, KeyCode.EQUALS);
    strike(Command.DARK_THEME);
    await(toolbarFits);
    closeWindow();
    openWindow(folder.resolve("state"));
    await(() -> assertThat(text("#view")).isEqualTo("Xem"));
    assertThat(read(() -> window.workspace().view.look().getValue()))
        .isEqualTo(new Appearance(true, false, 125));
  }

  @Test
  void withReducedMotionNoChipFlies() {
    assertThat(chipsThatMoveOnAfterTheirStep()).isPositive();
    strike(Command.REDUCE_MOTION);

    assertThat(chipsThatMoveOnAfterTheirStep()).isZero();
  }

  /** Each step is laid out at once, so whatever is elsewhere a few frames later is in flight. */
  private long chipsThatMoveOnAfterTheirStep() {
    strike(Command.TO_START);
    await(() -> assertThat(step()).isZero());
    long moving = 0;
    for (int steps = 0; steps < 6 && moving == 0; steps++) {
      Map<Node, Point2D> atFirst =
          read(
              () -> {
                window.workspace().playback.forward(StepUnit.STEP);
                stage.getScene().getRoot().applyCss();
                stage.getScene().getRoot().layout();
                return shown(".chip").stream()
                    .collect(Collectors.toMap(chip -> chip, chip -> chip.localToScene(0, 0)));
              });
      WaitForAsyncUtils.sleep(150, TimeUnit.MILLISECONDS);
      moving =
          read(
              () ->
                  shown(".chip").stream()
                      .filter(
                          chip ->
                              atFirst.containsKey(chip)
                                  && !chip.localToScene(0, 0).equals(atFirst.get(chip)))
                      .count());
    }
    return moving;
  }

  @Test
  void theShortcutSheetFitsEveryProjectorInBothLanguages() {
    strike(Command.PROJECTOR);
    onUi(() -> stage.getScene().getRoot().setClip(new Rectangle(1, 1)));
    for (int[] screen : new int[][] {{1280, 720}, {1024, 768}}) {
      resize(screen[0], screen[1]);
      for (int language = 0; language < 2; language++) {
        strike(Command.SHORTCUTS);
        ScrollPane sheet = robot.lookup(".shortcuts").query();
        await(
            () -> {
              assertThat(sheet.lookupAll(".sheet-row")).hasSize(Command.values().length);
              assertThat(sheet.getContent().getLayoutBounds().getHeight())
                  .as("at %d", screen[0])
                  .isLessThan(sheet.getViewportBounds().getHeight() + 1);
              assertThat(SeenText.all())
                  .filteredOn(text -> text.isIn("sheet"))
                  .noneMatch(text -> text.isCutOff() || text.isShortened());
            });
        onUi(() -> sheet.getScene().getWindow().hide());
        switchLanguage();
      }
    }
  }
}
