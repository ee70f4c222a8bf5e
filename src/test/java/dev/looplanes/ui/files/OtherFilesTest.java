package dev.looplanes.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OtherFilesTest {
  @TempDir Path folder;
  private final Document document = new Document();
  private final ScriptedDialogs dialogs = new ScriptedDialogs();
  private final RecordedNotices notices = new RecordedNotices();
  private final Words words = new Words(Locale.ENGLISH);
  private final FileSync sync = new FileSync(document, dialogs, notices, words);
  private final AddedFiles added = new AddedFiles(document, dialogs, words);

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private OpenFile add(String name, String text) {
    dialogs.fileName = name;
    added.add();
    document.shownProperty().get().textProperty().set(text);
    return document.shownProperty().get();
  }

  private String run() {
    Trace trace =
        new Simulation().run(document.source(), Settings.DEFAULT.withFolder(document.folder()));
    document.ran(trace, true);
    return trace.outputs().stream().map(Output::text).collect(Collectors.joining()).strip();
  }

  private List<String> tabs() {
    return document.files().stream().map(file -> file.name().get()).toList();
  }

  private Draft draft() {
    return document.draft().getValue();
  }

  /** Gives the file that the entry requires. */
  private OpenFile openProject() throws Exception {
    write("app/package.json", "{}");
    write("app/lib/a.js", "// a\r\nexports.a = 1;\r\n");
    sync.open(write("app/src/main.js", "console.log(require('../lib/a').a)"));
    assertThat(run()).isEqualTo("1");
    assertThat(tabs()).containsExactly("main.js", "../lib/a.js");
    return document.files().get(1);
  }

  private void refresh() {
    sync.refresh(draft().file());
  }

  @Test
  void anUnsavedTextLiesOverItsFileUntilSaveWritesItWithItsLineEnds() throws Exception {
    openProject().textProperty().set("// a\nexports.a = 2;\n");

    assertThat(run()).isEqualTo("2");
    assertThat(draft().unsaved()).isTrue();
    assertThat(folder.resolve("app/lib/a.js")).content().contains("= 1");

    assertThat(sync.save()).isTrue();
    assertThat(draft().unsaved()).isFalse();
    assertThat(folder.resolve("app/lib/a.js")).content().isEqualTo("// a\r\nexports.a = 2;\r\n");
  }

  @Test
  void theDraftKeepsAChangeToAnotherFileWhileTheEntryGivesWayToItsOwn() throws Exception {
    openProject().textProperty().set("exports.a = 2");
    Draft kept = draft();
    document.load(Draft.BLANK);
    assertThat(document.folder()).isEqualTo(ProjectFolder.none());
    write("app/src/main.js", "console.log(require('../lib/a').a * 10)");

    sync.restore(kept);

    assertThat(run()).isEqualTo("20");
  }

  @Test
  void aCleanFileFollowsTheDisk() throws Exception {
    OpenFile file = openProject();
    Path real = write("app/lib/a.js", "exports.a = 3");
    refresh();
    assertThat(run()).isEqualTo("3");
    assertThat(file.unsaved().get()).isFalse();

    Files.delete(real);
    refresh();
    assertThat(tabs()).containsExactly("main.js");
  }

  @Test
  void anEditedFileOutlivesItsDeletion() throws Exception {
    openProject().textProperty().set("exports.a = 2");
    Files.delete(folder.resolve("app/lib/a.js"));
    refresh();

    assertThat(run()).isEqualTo("2");
    assertThat(sync.save()).isTrue();
    assertThat(folder.resolve("app/lib/a.js")).hasContent("exports.a = 2");
  }

  @ParameterizedTest
  @CsvSource({
    "POSTPONE,       theirs, mine",
    "LOAD_THE_FILE,  theirs, theirs",
    "OVERWRITE,      mine,   mine",
    "SAVE_ELSEWHERE, theirs, theirs"
  })
  void whenBothHaveChangedTheUserIsAskedOnce(
      Dialogs.Resolution answer, String onDisk, String inTheTab) throws Exception {
    OpenFile file = openProject();
    file.textProperty().set("mine");
    Path real = write("app/lib/a.js", "theirs");
    dialogs.resolution = answer;
    dialogs.path = folder.resolve("copy.js");

    refresh();
    refresh();

    assertThat(dialogs.askedAbout).containsExactly("../lib/a.js");
    assertThat(real).hasContent(onDisk);
    assertThat(file.textProperty().get()).isEqualTo(inTheTab);
    assertThat(Files.exists(dialogs.path)).isEqualTo(answer == Dialogs.Resolution.SAVE_ELSEWHERE);
    assertThat(sync.save()).isEqualTo(answer != Dialogs.Resolution.POSTPONE);
  }

  @Test
  void saveAsWritesTheAddedFilesBesideTheEntryAndAsksBeforeItReplacesOne() throws Exception {
    document.textProperty().set("console.log(require('./lib/a'), require('./b.json'))");
    add("lib/a", "module.exports = 1");
    add("b.json", "2");
    assertThat(run()).isEqualTo("1 2");
    Path theirs = write("b.json", "theirs");
    dialogs.path = folder.resolve("app.js");

    assertThat(sync.save()).isFalse();
    assertThat(dialogs.askedAbout).containsExactly("b.json");
    assertThat(folder.toFile().list()).containsExactly("b.json");
    assertThat(theirs).hasContent("theirs");

    dialogs.consents = true;
    assertThat(sync.save()).isTrue();
    assertThat(folder.resolve("lib/a.js")).hasContent("module.exports = 1");
    assertThat(draft().unsaved()).isFalse();
    assertThat(run()).isEqualTo("1 2");
  }

  @Test
  void saveAsRefusesWhatWouldLoseAText() throws Exception {
    openProject().textProperty().set("mine");
    add("b.js", "added");

    dialogs.path = folder.resolve("app/src/b.js");
    assertThat(sync.saveAs()).isFalse();
    dialogs.path = folder.resolve("elsewhere.js");
    assertThat(sync.saveAs()).isFalse();

    assertThat(draft().others()).extracting(DraftFile::text).containsExactly("mine", "added");
    assertThat(dialogs.path).doesNotExist();
  }

  @Test
  void anAddedFileIsRenamedAndIsRemovedOnlyWithConsent() {
    add("a", "text");
    dialogs.fileName = "./b.mjs";
    added.renameShown();
    added.removeShown();
    assertThat(draft().others()).containsExactly(new DraftFile("b.mjs", "text", ""));

    dialogs.consents = true;
    added.removeShown();
    assertThat(tabs()).containsExactly("main.js");
    assertThat(added.isShown()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "tệp mới.js,",
    "lib/b.js,",
    "'', EMPTY",
    "lib/, EMPTY",
    "../a.js, OUTSIDE",
    "/a.js, OUTSIDE",
    ".env, HIDDEN",
    "node_modules/a.js, HIDDEN",
    "a:b.js, UNPORTABLE",
    "a\\b.js, UNPORTABLE",
    "a//b.js, UNPORTABLE",
    "CON.js, UNPORTABLE",
    "a., UNPORTABLE",
    "Main.js, TAKEN",
    "main.js/a.js, TAKEN",
    "lib, TAKEN"
  })
  void aNameIsChecked(String name, FileNames.Fault fault) {
    assertThat(FileNames.faultOf(name, List.of("main.js", "lib/a.js")))
        .isEqualTo(Optional.ofNullable(fault));
  }
}
