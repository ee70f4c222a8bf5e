package dev.looplanes.folder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Runs;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealFolderTest {
  @TempDir Path home;
  private Path entry;

  @BeforeEach
  void layOutAProject() throws IOException {
    write("secret.json", "1");
    write("project/package.json", "{}");
    write("project/.env", "1");
    write("project/.git/config.json", "1");
    write("project/data.txt", "data");
    entry = write("project/src/main.js", "");
  }

  private Path write(String path, String text) throws IOException {
    Files.createDirectories(home.resolve(path).getParent());
    return Files.writeString(home.resolve(path), text);
  }

  private Trace run(String program) {
    RealFolder folder = RealFolder.around(entry, home);
    return new Simulation()
        .run(
            new Source(folder.entry(), "const fs = require('fs');\n" + program),
            Settings.DEFAULT.withFolder(folder));
  }

  private void assertKeptOut(String path, Note.Kind why) {
    Trace trace =
        run(
            """
            for (const get of [fs.readFileSync, fs.statSync, require]) {
              try { console.log(get(%s)); } catch (error) { console.log(error.code); }
            }"""
                .formatted(path));
    assertThat(Runs.stdout(trace)).isEqualTo("ENOENT\nENOENT\nMODULE_NOT_FOUND\n");
    assertThat(trace.notes()).extracting(Note::kind).containsExactly(why);
  }

  @Test
  void theFolderIsThatOfTheNearestPackageBelowHome() throws IOException {
    write("package.json", "{}");
    assertThat(RealFolder.around(entry, home).entry()).isEqualTo("src/main.js");
    assertThat(RealFolder.around(write("loose/deep/a.js", ""), home).entry()).isEqualTo("a.js");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "'/app/../secret.json', OUTSIDE_THE_FOLDER",
        "'../../secret.json', OUTSIDE_THE_FOLDER",
        "'/app/..\\\\secret.json', OUTSIDE_THE_FOLDER",
        "'/app/.env', HIDDEN_FILE",
        "'/app/.git/config.json', HIDDEN_FILE"
      })
  void whatIsOutsideOrHiddenIsMissingAndANoteSaysWhy(String path, Note.Kind why) {
    assertKeptOut(path, why);
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void neitherAnAbsolutePathNorALinkLeadsOut() throws IOException {
    Files.createSymbolicLink(home.resolve("project/out.json"), home.resolve("secret.json"));
    Files.createSymbolicLink(home.resolve("project/up"), home);
    Files.createSymbolicLink(home.resolve("project/env"), home.resolve("project/.env"));
    assertKeptOut("'" + home.resolve("secret.json") + "'", Note.Kind.OUTSIDE_THE_FOLDER);
    assertKeptOut("'/app/out.json'", Note.Kind.OUTSIDE_THE_FOLDER);
    assertKeptOut("'/app/up/secret.json'", Note.Kind.OUTSIDE_THE_FOLDER);
    assertKeptOut("'/app/env'", Note.Kind.HIDDEN_FILE);
    assertThat(RealFolder.around(entry, home).find(home.resolve("secret.json").toString()))
        .isEqualTo(FolderEntry.Absent.OUTSIDE);
    assertThat(Runs.stdout(run("console.log(fs.readdirSync('.').join())")))
        .isEqualTo("data.txt,package.json,src\n");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkWithinTheFolderLeadsToTheSameModule() throws IOException {
    Files.createSymbolicLink(home.resolve("project/alias.js"), write("project/src/lib.js", ""));
    assertThat(Runs.stdout(run("console.log(require('../alias') === require('./lib'))")))
        .isEqualTo("true\n");
  }

  @Test
  void writesStayInMemory() {
    Trace trace =
        run(
            """
            fs.appendFileSync('data.txt', '!');
            fs.writeFileSync('new.txt', '');
            fs.rmSync('src', { recursive: true });
            console.log(fs.readFileSync('data.txt', 'utf8'), fs.existsSync('src/main.js'));""");
    assertThat(Runs.stdout(trace)).isEqualTo("data! false\n");
    assertThat(home.resolve("project/data.txt")).hasContent("data");
    assertThat(home.resolve("project/new.txt")).doesNotExist();
    assertThat(entry).exists();
  }

  @Test
  void tooLargeAFileCanBeLookedAtButNotRead() throws IOException {
    try (RandomAccessFile film = new RandomAccessFile(write("project/film", "").toFile(), "rw")) {
      film.setLength((ProjectFolder.MOST_MEGABYTES << 20) + 1);
    }
    Trace trace = run("console.log(fs.statSync('film').size);\nfs.readFileSync('film');");
    assertThat(Runs.stdout(trace)).isEqualTo("67108865\n");
    assertThat(trace.ending().orElseThrow())
        .isInstanceOfSatisfying(
            Ending.LimitReached.class,
            reached -> assertThat(reached.limit()).isEqualTo(Limit.FOLDER_SIZE));
  }

  @Test
  void anInstanceKeepsWhatItHasReadAndCanTellThatItIsStale() throws IOException {
    RealFolder folder = RealFolder.around(entry, home);
    assertThat(folder.read("data.txt")).contains("data");
    assertThat(folder.hasChanged()).isFalse();
    write("project/data.txt", "other data");
    assertThat(folder.read("data.txt")).contains("data");
    assertThat(folder.hasChanged()).isTrue();
    assertThat(folder.filesRead()).containsExactly(folder.root().resolve("data.txt"));
    assertThat(folder.with(Map.of("data.txt", "unsaved")).read("data.txt")).contains("unsaved");
  }
}
