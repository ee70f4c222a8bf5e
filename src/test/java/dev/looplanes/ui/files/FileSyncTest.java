package dev.looplanes.ui.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Dialogs.Resolution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FileSyncTest {
  @TempDir Path folder;
  private final Document document = new Document();
  private final ScriptedDialogs dialogs = new ScriptedDialogs();
  private final RecordedNotices notices = new RecordedNotices();
  private final FileSync sync = new FileSync(document, dialogs, notices, new Words(Locale.ENGLISH));

  private Path open(String content) throws Exception {
    Path file = Files.writeString(folder.resolve("a.js"), content);
    sync.open(file);
    return file;
  }

  private Draft draft() {
    return document.draft().getValue();
  }

  private void type(String text) {
    document.textProperty().set(text);
  }

  @Test
  void aCleanTextFollowsAReplacementOfTheSameSizeAndTime() throws Exception {
    Path file = open("one");
    document.runtimeProperty().set(Environment.NODE_10);
    Path next = Files.writeString(folder.resolve("next"), "two");
    Files.setLastModifiedTime(next, Files.getLastModifiedTime(file));
    Files.move(next, file, StandardCopyOption.REPLACE_EXISTING);

    sync.refresh(file);

    assertThat(draft().text()).isEqualTo("two");
    assertThat(draft().unsaved()).isFalse();
    assertThat(draft().setup().runtime()).isEqualTo(Environment.NODE_10);
    assertThat(dialogs.askedAbout).isEmpty();
  }

  @Test
  void aLessonTakesTheSettingsThatItsFileNowAsksFor() throws Exception {
    Path file = open("1\n/* lesson\ntitle: A\n*/");
    Files.writeString(file, "1\n/* lesson\nruntime: node10\n*/");

    sync.refresh(file);

    assertThat(draft().setup().runtime()).isEqualTo(Environment.NODE_10);
  }

  @Test
  void savingACleanTextNeverWrites() throws Exception {
    Path file = open("a\r\nb\n\n\n/* lesson\ntitle: A\n*/");
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    assertThat(sync.save()).isTrue();
    assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();

    Files.writeString(file, "theirs");
    assertThat(sync.save()).isTrue();
    assertThat(file).hasContent("theirs");
    assertThat(draft().text()).isEqualTo("theirs");
  }

  @ParameterizedTest
  @CsvSource({
    "POSTPONE,       false, theirs, mine",
    "LOAD_THE_FILE,  false, theirs, theirs",
    "OVERWRITE,      true,  mine,   mine",
    "SAVE_ELSEWHERE, true,  theirs, mine"
  })
  void whenBothHaveChangedTheUserDecides(
      Resolution answer, boolean saved, String inTheFile, String inTheEditor) throws Exception {
    Path file = open("first");
    type("mine");
    Files.writeString(file, "theirs");
    dialogs.resolution = answer;
    dialogs.path = folder.resolve("b.js");

    assertThat(sync.save()).isEqualTo(saved);

    assertThat(file).hasContent(inTheFile);
    assertThat(draft().text()).isEqualTo(inTheEditor);
    assertThat(draft().unsaved()).isEqualTo(answer == Resolution.POSTPONE);
  }

  @Test
  void aPostponedConflictIsRaisedAgainOnlyBySave() throws Exception {
    Path file = open("first");
    type("mine");
    Files.writeString(file, "theirs");

    sync.refresh(file);
    sync.refresh(file);
    assertThat(dialogs.askedAbout).hasSize(1);
    sync.save();
    assertThat(dialogs.askedAbout).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({"first, mine", "theirs, theirs"})
  void aRestoredDraftKnowsWhetherItsFileChangedMeanwhile(String meanwhile, String afterSaving)
      throws Exception {
    Path file = open("first");
    type("mine");
    Path stored = folder.resolve("draft");
    DraftFormat.write(stored, draft());
    Files.writeString(file, meanwhile);

    sync.restore(DraftFormat.read(stored).orElseThrow());
    sync.save();

    assertThat(file).hasContent(afterSaving);
  }

  @Test
  void aDeletedFileLeavesItsTextUnsavedUntilItComesBack() throws Exception {
    Path file = open("a\r\nb");
    Files.delete(file);
    sync.refresh(file);
    sync.refresh(file);
    assertThat(draft().unsaved()).isTrue();
    assertThat(notices.warnings).singleElement().asString().contains("deleted");

    sync.save();
    assertThat(Files.readString(file)).isEqualTo("a\r\nb");

    Files.delete(file);
    sync.refresh(file);
    sync.refresh(Files.writeString(file, "back"));
    assertThat(draft().text()).isEqualTo("back");
    assertThat(dialogs.askedAbout).isEmpty();
  }

  @Test
  void aFileThatCanNoLongerBeReadIsNotOverwrittenUnasked() throws Exception {
    Path file = open("first");
    type("mine");
    Files.writeString(file, "theirs", UTF_16);

    assertThat(sync.save()).isFalse();

    assertThat(file).content(UTF_16).isEqualTo("theirs");
  }

  static Stream<Arguments> lineEnds() {
    return Stream.of(
        Arguments.of("\uFEFFa\r\nb\r\n", "a\nnew\nb\n", "\uFEFFa\r\nnew\r\nb\r\n"),
        Arguments.of("a\rb", "a\nb\nc", "a\rb\rc"),
        Arguments.of("a\r\nb\nc\r\n", "new\na\nb\nc\n", "new\r\na\r\nb\nc\r\n"),
        Arguments.of("a\rb\nc\n", "a\n\nb\nc\n", "a\r\rb\nc\n"),
        Arguments.of("a", "a\nb", "a\nb"),
        Arguments.of("a\r\n/* lesson\r\ntitle: A\r\n*/", "b", "b\r\n/* lesson\r\ntitle: A\r\n*/"));
  }

  @ParameterizedTest
  @MethodSource("lineEnds")
  void savingKeepsLineEndsAndTheByteOrderMark(String before, String edited, String after)
      throws Exception {
    Path file = open(before);
    type(edited);

    sync.save();

    assertThat(Files.readString(file)).isEqualTo(after);
  }

  static Stream<Arguments> unopenable() {
    return Stream.of(
        Arguments.of("ữ", Source.MAX_LENGTH / 2, "1 MB"),
        Arguments.of("\n", Source.MAX_LENGTH - 1, "1 MB"),
        Arguments.of("a\n\ud83d", 1, "line 2"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("unopenable")
  void whatCouldNotBeOpenedAgainIsNotWritten(String piece, int times, String cause)
      throws Exception {
    Path file = open("a\r\n");
    type(piece.repeat(times));

    assertThat(sync.save()).isFalse();

    assertThat(Files.readString(file)).isEqualTo("a\r\n");
    assertThat(notices.warnings).singleElement().asString().contains(cause);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void savingKeepsALinkAndThePermissionsOfItsFile() throws Exception {
    Path real = Files.writeString(folder.resolve("real.js"), "first");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rwx------"));
    Path link = Files.createSymbolicLink(folder.resolve("link.js"), real.getFileName());
    sync.open(link);
    type("mine");

    sync.save();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rwx------");
    Files.delete(real);
    sync.save();

    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("mine");
  }
}
