package dev.looplanes.ui.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.RecordedNotices;
import dev.looplanes.ui.common.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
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
    assertThat(view.look().getValue()).isEqualTo(new Appearance(false, true, 90));
    assertThat(open().look().getValue()).isEqualTo(new Appearance(false, false, 200));
  }

  @Test
  void anUnknownValueIsTheDefaultAndAnotherVersionIsSetAside() throws IOException {
    Path file = folder.resolve("preferences.properties");
    Files.writeString(file, "version=1\ntheme=dark\nzoom=9000\nlanguage=tlh");
    assertThat(open().look().getValue()).isEqualTo(new Appearance(true, false, 100));
    Files.writeString(file, "version=2\ntheme=dark");
    assertThat(open().look().getValue().dark()).isFalse();
    assertThat(folder).isDirectoryContaining("glob:**/unreadable-preferences-*");
  }

  @Test
  void noKeyStandsForTwoCommands() {
    assertThat(Stream.of(Command.values()).flatMap(command -> command.keys(false).stream()))
        .doesNotHaveDuplicates();
  }

  @Test
  void dividersTheWindowAndTheStagesDetailAreKeptButNotTheAxis() {
    ViewSettings one = open();
    ViewSettings two = open();
    one.sharesProperty().set(Map.of(Split.CODE, 0.3, Split.CONSOLE, 0.6));
    two.sharesProperty().set(Map.of(Split.STAGE, 0.5));
    one.sharesProperty().set(Map.of(Split.CODE, 0.3));
    one.windowSize.set(new WindowSize(1000, 700, false));
    two.stageDetailProperty().set(StageDetail.SIMPLE);
    two.axisProperty().set(Axis.TIME);
    ViewSettings next = open();
    assertThat(next.sharesProperty().get()).isEqualTo(Map.of(Split.CODE, 0.3, Split.STAGE, 0.5));
    assertThat(next.windowSize.get()).isEqualTo(new WindowSize(1000, 700, false));
    assertThat(next.stageDetailProperty().get()).isEqualTo(StageDetail.SIMPLE);
    assertThat(next.axisProperty().get()).isEqualTo(Axis.ORDER);
  }

  @Test
  void aShareOrASizeThatMakesNoSenseIsIgnored() throws IOException {
    Files.writeString(
        folder.resolve("preferences.properties"),
        "version=1\ntheme=dark\nsplit-code=NaN\nsplit-stage=7\nwindow=-3x99999999999");
    ViewSettings view = open();
    assertThat(view.dark.get()).isTrue();
    assertThat(view.sharesProperty().get()).isEmpty();
    assertThat(view.windowSize.get()).isNull();
  }

  @Test
  void aWindowOpensWithinThePresentScreen() {
    Rectangle2D screen = new Rectangle2D(100, 20, 1280, 700);
    assertThat(new WindowSize(3000, 600, false).placedOn(screen))
        .isEqualTo(new Rectangle2D(100, 70, 1280, 600));
    assertThat(new WindowSize(0, 0, false).placedOn(screen))
        .isEqualTo(new Rectangle2D(500, 210, 480, 320));
  }
}
