package dev.looplanes.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Course;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Dialogs;
import dev.looplanes.ui.files.SystemDialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FilesFlowTest extends WindowRig {
  private static final String WORK = "console.log('chưa lưu');";

  @Test
  void theDraftIsOnDiskWithoutTheWindowClosing() throws IOException {
    load(WORK);
    click("#es-module");
    Path draft = folder.resolve("state/draft-1.properties");
    await(() -> assertThat(draft).content().contains("console.log", "ES_MODULE"));
    // What a kill would leave behind.
    Path left = Files.createDirectory(folder.resolve("left"));
    Files.copy(draft, left.resolve(draft.getFileName()));
    closeWindow();

    openWindow(left);
    await(
        () -> {
          assertThat(editor().getText()).isEqualTo(WORK);
          assertThat(shown(".unsaved")).hasSize(1);
          assertThat(shown("#es-module:selected")).hasSize(1);
        });
  }

  @Test
  void aLessonReplacesUnsavedWorkOnlyWithConsent() {
    String title = Course.bundled().lesson("call-stack").title().plainIn(Locale.ENGLISH);
    load(WORK);
    searchForLesson(title);
    await(() -> assertThat(dialogs.askedAbout).hasSize(1));
    assertThat(read(() -> editor().getText())).isEqualTo(WORK);

    dialogs.choice = Dialogs.Choice.DISCARD;
    searchForLesson(title);
    await(
        () -> {
          assertThat(text(".document-title")).isEqualTo(title);
          assertThat(editor().isUndoAvailable()).isFalse();
        });
  }

  @Test
  void savesAndOpensByKey() throws IOException {
    load(WORK);
    dialogs.path = folder.resolve("mine.js");
    press(KeyCode.SHORTCUT, KeyCode.S);
    await(() -> assertThat(shown(".unsaved")).isEmpty());
    assertThat(dialogs.path).content(UTF_8).isEqualTo(WORK);

    dialogs.path = Files.writeString(folder.resolve("other.mjs"), "await 1;");
    press(KeyCode.SHORTCUT, KeyCode.O);
    await(
        () -> {
          assertThat(editor().getText()).isEqualTo("await 1;");
          assertThat(shown("#es-module:selected")).hasSize(1);
        });
  }

  @Test
  void anotherEditorsChangeArrivesAndCanBeUndone() throws IOException {
    Path file = Files.writeString(folder.resolve("shared.js"), "1;");
    onUi(() -> window.open(file));

    Files.writeString(file, "2;");
    await(() -> assertThat(editor().getText()).isEqualTo("2;"));

    onUi(() -> editor().undo());
    await(() -> assertThat(text(".unsaved")).isNotEmpty());
    assertThat(read(() -> editor().getText())).isEqualTo("1;");
  }

  @Test
  void aSecondClosedWindowsWorkIsAnnouncedAndInTheFileMenu() throws IOException {
    Path state = Files.createDirectory(folder.resolve("left"));
    Files.writeString(state.resolve("draft-1.properties"), "version=1\ntext=1;");
    Files.writeString(state.resolve("draft-2.properties"), "version=1\ntext=2;");
    closeWindow();
    openWindow(state);
    await(() -> assertThat(text(".notification-bar .label")).startsWith("Another window was"));

    click("#file-menu");
    robot.clickOn("#draft-2");

    await(() -> assertThat(editor().getText()).isEqualTo("2;"));
    assertThat(state.resolve("draft-1.properties")).content().contains("text=1;");
  }

  @Test
  void theQuestionAboutUnsavedWorkWaitsForItsAnswer() {
    Dialogs real = new SystemDialogs(stage, new Words(Locale.ENGLISH));
    List<Dialogs.Choice> answers = new ArrayList<>();
    Platform.runLater(() -> answers.add(real.askAboutUnsaved("mine.js")));
    await(
        () -> {
          assertThat(text(".question-title")).contains("mine.js");
          assertThat(editor().isDisabled()).isTrue();
        });
    click("#answer-discard");
    await(
        () -> {
          assertThat(answers).containsExactly(Dialogs.Choice.DISCARD);
          assertThat(editor().isDisabled()).isFalse();
        });
  }
}
