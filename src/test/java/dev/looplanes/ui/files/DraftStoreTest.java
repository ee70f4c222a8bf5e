package dev.looplanes.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.trace.Environment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftStoreTest {
  private static final Draft WORK =
      new Draft(
          "  // Chào = \\ 😀\nlog(1)\n",
          "a.js",
          Path.of("some where", "a.js"),
          true,
          new RunSetup(ModuleSystem.ES_MODULE, Environment.NODE_18, "--fast", 3));

  @TempDir Path folder;
  private final List<Path> setAside = new ArrayList<>();
  private final List<Path> unusable = new ArrayList<>();

  private DraftStore storeIn(Path place) {
    return new DraftStore(
        place,
        new DraftStore.Listener() {
          @Override
          public void setAside(Path file) {
            setAside.add(file);
          }

          @Override
          public void cannotKeep(Path where) {
            unusable.add(where);
          }
        });
  }

  @Test
  void theLatestDraftComesBackWhole() {
    try (DraftStore store = storeIn(folder)) {
      assertThat(store.open()).isEmpty();
      store.keep(Draft.BLANK);
      store.keep(WORK);
    }
    try (DraftStore store = storeIn(folder)) {
      assertThat(store.open()).contains(WORK);
    }
  }

  @Test
  void aSecondWindowNeitherOverwritesNorStrandsUnsavedWork() {
    try (DraftStore first = storeIn(folder);
        DraftStore second = storeIn(folder)) {
      first.open();
      second.open();
      second.keep(WORK);
      second.flush();
      first.keep(Draft.BLANK);
    }
    try (DraftStore next = storeIn(folder)) {
      assertThat(next.open()).contains(WORK);
    }
  }

  @Test
  void everyClosedWindowsWorkIsListedAndSwitchingLosesNone() throws IOException {
    Draft other = new Draft("other", "", null, true, RunSetup.PLAIN);
    DraftFormat.write(folder.resolve("draft-2.properties"), WORK);
    DraftFormat.write(folder.resolve("draft-3.properties"), Draft.BLANK);
    DraftFormat.write(folder.resolve("draft-5.properties"), other);
    try (DraftStore store = storeIn(folder);
        DraftStore second = storeIn(folder)) {
      assertThat(store.open()).contains(WORK);
      assertThat(store.others()).isEqualTo(Map.of(5, other));

      assertThat(store.switchTo(5, store::keep)).isTrue();
      assertThat(store.others()).isEqualTo(Map.of(2, WORK));

      second.open();
      assertThat(store.others()).isEmpty();
      assertThat(store.switchTo(2, store::keep)).isFalse();
    }
    assertThat(DraftSlot.unsavedIn(folder)).isEqualTo(Map.of(2, WORK, 5, other));
  }

  @Test
  void theWindowsInstallerKeepsOutOfTheStateFolder() throws IOException {
    String script = Files.readString(Path.of("packaging/windows/package.sh"));
    Matcher option = Pattern.compile("--install-dir '(.+)'").matcher(script);
    assertThat(option.find()).isTrue();
    Path installed = Path.of("local", option.group(1).replace('\\', '/'));
    Path state = StateFolder.of("Windows 11", Path.of("home"), Map.of("LOCALAPPDATA", "local"));

    assertThat(state.startsWith(installed) || installed.startsWith(state)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "version=3\ntext=newer",
        "version=2\ntext=\nother-1-name=a.js",
        "version=1\ntext=\\uZZ",
        "version=1",
        ""
      })
  void aDraftThatCannotBeReadIsSetAside(String content) throws IOException {
    Files.writeString(folder.resolve("draft-1.properties"), content);
    try (DraftStore store = storeIn(folder)) {
      assertThat(store.open()).isEmpty();
      store.keep(WORK);
    }
    assertThat(setAside).hasSize(1);
    assertThat(setAside.get(0)).hasContent(content);
  }

  @Test
  void aFolderThatCannotBeMadeIsReportedOnce() throws IOException {
    Path blocked = Files.createFile(folder.resolve("file")).resolve("state");
    try (DraftStore store = storeIn(blocked)) {
      assertThat(store.open()).isEmpty();
      store.keep(WORK);
      assertThat(store.flush()).isFalse();
    }
    assertThat(unusable).containsExactly(blocked);
  }

  @Test
  void eachSystemHasItsUsualFolder() {
    Path home = Path.of("home");
    assertThat(StateFolder.of("Linux", home, Map.of()))
        .isEqualTo(Path.of("home/.local/state/looplanes"));
    assertThat(StateFolder.of("Linux", home, Map.of("XDG_STATE_HOME", "state")))
        .isEqualTo(Path.of("state/looplanes"));
    assertThat(StateFolder.of("Mac OS X", home, Map.of()))
        .isEqualTo(Path.of("home/Library/Application Support/Looplanes"));
    assertThat(StateFolder.of("Windows 11", home, Map.of("LOCALAPPDATA", "local")))
        .isEqualTo(Path.of("local/Looplanes"));
  }
}
