package dev.looplanes.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesViewModelTest {
  private static final Lesson LESSON =
      Lesson.of("a", new Source("a.js", "lesson\n/* lesson\ntitle: Lesson\n*/"));

  @TempDir Path folder;
  private final Document document = new Document();
  private final ScriptedDialogs dialogs = new ScriptedDialogs();
  private final RecordedNotices notices = new RecordedNotices();
  private final Words words = new Words(Locale.ENGLISH);
  private FilesViewModel files;

  @BeforeEach
  void start() {
    files = new FilesViewModel(document, new DraftStore(folder, null), dialogs, notices, words);
  }

  private Draft draft() {
    return document.draft().getValue();
  }

  @Test
  void cancellingKeepsUnsavedWorkWhateverWouldReplaceIt() throws IOException {
    document.textProperty().set("mine");
    files.open(LESSON);
    files.open(Files.writeString(folder.resolve("a.js"), "theirs"));
    files.startNew();
    assertThat(dialogs.askedAbout).hasSize(3);
    assertThat(draft().text()).isEqualTo("mine");
  }

  @Test
  void workIsReplacedOnlyOnceItsSaveHasSucceeded() {
    document.textProperty().set("mine");
    dialogs.choice = Dialogs.Choice.SAVE;
    files.open(LESSON);
    dialogs.path = folder.resolve("missing/mine.js");
    files.open(LESSON);
    assertThat(draft().text()).isEqualTo("mine");
    assertThat(notices.warnings).singleElement().asString().startsWith("Cannot write");

    dialogs.path = folder.resolve("mine.js");
    files.open(LESSON);
    assertThat(dialogs.path).hasContent("mine");
    assertThat(draft())
        .isEqualTo(
            new Draft("lesson", "a.js", null, "", false, RunSetup.PLAIN, LESSON, false, List.of()));
  }

  @Test
  void undoingAnEditLeavesNothingToSave() {
    files.open(LESSON);
    document.textProperty().set("lesson!");
    assertThat(draft().unsaved()).isTrue();
    document.textProperty().set("lesson");
    assertThat(draft().unsaved()).isFalse();
  }

  @Test
  void aFileAsWindowsSavesItOpensClean() throws IOException {
    files.open(Files.writeString(folder.resolve("my file.mjs"), "\uFEFFa\r\nb"));
    assertThat(document.source()).isEqualTo(new Source("my file.mjs", "a\nb"));
    assertThat(draft().unsaved()).isFalse();
  }

  @Test
  void aRefusedFileNamesTheCauseAndAsksNothing() throws IOException {
    document.textProperty().set("mine");
    files.open(Files.writeString(folder.resolve("wide.js"), "log(1)", StandardCharsets.UTF_16));
    assertThat(notices.warnings).singleElement().asString().contains("wide.js", "not UTF-8");
    assertThat(dialogs.askedAbout).isEmpty();
    assertThat(draft().text()).isEqualTo("mine");
  }

  @Test
  void aSavedDraftFollowsItsFileAndAnUnsavedOneDoesNot() throws IOException {
    Path file = Files.writeString(folder.resolve("a.js"), "newer");
    FileSync sync = new FileSync(document, dialogs, notices, words);
    sync.restore(new Draft("older", "a.js", file, false, RunSetup.PLAIN));
    assertThat(draft().text()).isEqualTo("newer");

    Draft unsaved =
        new Draft(
            "mine",
            "a.js",
            file,
            true,
            new RunSetup(ModuleSystem.ES_MODULE, Environment.NODE_10, "a b", 0));
    sync.restore(unsaved);
    assertThat(draft()).isEqualTo(unsaved);

    Files.delete(file);
    sync.restore(new Draft("last copy", "a.js", file, false, RunSetup.PLAIN));
    assertThat(draft()).isEqualTo(new Draft("last copy", "a.js", file, true, RunSetup.PLAIN));
  }
}
