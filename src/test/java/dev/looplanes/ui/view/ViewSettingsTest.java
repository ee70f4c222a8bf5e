package dev.looplanes.ui.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Look;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewSettingsTest {
  @TempDir Path folder;
  private final RecordedNotices notices = new RecordedNotices();

  private ViewSettings open(Words words) {
    return new ViewSettings(folder, notices, words);
  }

  private ViewSettings open() {
    return open(new Words(Locale.ENGLISH));
  }

  @Test
  void theLanguageIsTheSystemsUntilAnotherIsChosen() {
    Words words = new Words(Locale.forLanguageTag("vi-VN"));
    ViewSettings view = open(words);
    assertThat(words.get("view.menu")).isEqualTo("Xem");
    assertThat(folder).isEmptyDirectory();
    view.switchLanguage();
    assertThat(words.get("view.menu")).isEqualTo("View");
    view.language.set(Language.SYSTEM);
    assertThat(words.get("view.menu")).isEqualTo("Xem");
  }

  @Test
  void twoWindowsKeepEachOthersChoices() {
    ViewSettings one = open();
    ViewSettings two = open();
    one.dark.set(true);
    two.changeZoom(1);
    one.reducedMotion.set(true);
    two.switchLanguage();
    assertThat(folder.resolve("preferences.properties"))
        .content()
        .contains("version=1", "theme=dark", "zoom=110", "motion=reduced", "language=vi");
  }

  @Test
  void theProjectorHasAZoomOfItsOwnThatIsNotKept() {
    ViewSettings view = open();
    IntStream.range(0, 20).forEach(times -> view.changeZoom(1));
    view.projectingProperty().set(true);
    view.changeZoom(-1);
    assertThat(view.look().getValue()).isEqualTo(new Look(false, true, 90));
    assertThat(open().look().getValue()).isEqualTo(new Look(false, false, 200));
  }

  @Test
  void anUnknownValueIsTheDefaultAndAnotherVersionIsSetAside() throws IOException {
    Path file = folder.resolve("preferences.properties");
    Files.writeString(file, "version=1\ntheme=dark\nzoom=9000\nlanguage=tlh");
    assertThat(open().look().getValue()).isEqualTo(new Look(true, false, 100));
    Files.writeString(file, "version=2\ntheme=dark");
    assertThat(open().look().getValue().dark()).isFalse();
    assertThat(folder).isDirectoryContaining("glob:**/unreadable-preferences-*");
  }

  @Test
  void noKeyStandsForTwoCommands() {
    assertThat(Stream.of(Command.values()).flatMap(command -> command.keys(false).stream()))
        .doesNotHaveDuplicates();
  }
}
