package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Look;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class ViewFlowTest extends WindowRig {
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
                                node instanceof Control control && control.getTooltip() != null
                                    ? control.getTooltip().getText()
                                    : null),
                            node instanceof MenuButton menu
                                ? menu.getItems().stream().map(MenuItem::getText)
                                : Stream.empty())))
        .filter(Objects::nonNull)
        .toList();
  }

  @Test
  void noVietnameseIsLeftBehindInAnyModeAfterASwitchToEnglish() {
    switchLanguage();
    Pattern vietnamese =
        Pattern.compile("[\\u00c0-\\u00d6\\u00e0-\\u00f6\\u00f8-\\u01b0\\u1ea0-\\u1ef9]");
    Predicate<String> isVietnamese =
        word -> vietnamese.matcher(word).find() && !word.equals("Tiếng Việt");
    Tour.of(
        this,
        place -> {
          Mode mode = read(() -> window.workspace().mode.getValue());
          int step = read(this::step);
          await(() -> assertThat(everyWord()).as(place).anyMatch(isVietnamese));
          switchLanguage();
          await(() -> assertThat(everyWord()).as(place).filteredOn(isVietnamese).isEmpty());
          assertThat(read(() -> window.workspace().mode.getValue())).isEqualTo(mode);
          assertThat(read(this::step)).isEqualTo(step);
          switchLanguage();
        });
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
        .isEqualTo(new Look(true, false, 125));
  }

  @Test
  void withReducedMotionNoChipFlies() {
    List<Node> flown = new CopyOnWriteArrayList<>();
    onUi(
        () -> {
          ObservableList<Node> flying = ((Pane) stage.getScene().lookup("#flights")).getChildren();
          flying.subscribe(() -> flown.addAll(flying));
        });
    Runnable stepUnhurriedly =
        () -> {
          press(KeyCode.HOME);
          for (int steps = 0; steps < 6; steps++) {
            WaitForAsyncUtils.sleep(100, TimeUnit.MILLISECONDS);
            press(KeyCode.RIGHT);
          }
        };
    stepUnhurriedly.run();
    assertThat(flown).isNotEmpty();
    press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.M);
    press(KeyCode.HOME);
    flown.clear();
    stepUnhurriedly.run();
    assertThat(flown).isEmpty();
  }
}
