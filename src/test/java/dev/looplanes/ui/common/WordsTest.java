package dev.looplanes.ui.common;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.StepUnit;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.narration.Messages;
import dev.looplanes.practice.Mastery;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.ui.compare.CompareBy;
import dev.looplanes.ui.lessons.Attainment;
import dev.looplanes.ui.lessons.LessonViewModel;
import dev.looplanes.ui.view.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsTest {
  private static final Path SOURCES = Path.of("src/main/java/dev/looplanes/ui");
  private final Messages bundle = new Words(Locale.ROOT).messages();

  /** The keys that are made from a prefix and a constant. */
  private static Map<String, List<? extends Enum<?>>> families() {
    return Map.of(
        "command",
        List.of(Command.values()),
        "compare.axis",
        List.of(CompareBy.values()),
        "lesson.page",
        List.of(LessonViewModel.Page.values()),
        "lesson.result",
        List.of(Attainment.values()),
        "practice.standing",
        List.of(Mastery.Standing.values()),
        "language",
        List.of(Language.values()),
        "stride",
        List.of(StepUnit.values()),
        "module.system",
        List.of(ModuleSystem.values()),
        "stage.detail",
        List.of(StageDetail.values()));
  }

  @Test
  void theBundleHoldsExactlyTheKeysThatTheCodeUses() throws IOException {
    Pattern key = Pattern.compile("\"([a-z]+(?:\\.[a-z][\\w-]*)+)\"");
    Set<String> notKeys =
        Set.of(
            "main.js",
            "fs.readFile",
            "process.nextTick",
            "os.name",
            "user.home",
            "java.home",
            "javafx.scene.control",
            "dev.looplanes.ui");
    Set<String> used = new TreeSet<>();
    try (Stream<Path> files = Files.walk(SOURCES)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        key.matcher(Files.readString(file)).results().forEach(found -> used.add(found.group(1)));
      }
    }
    used.removeAll(notKeys);
    families()
        .forEach(
            (prefix, constants) -> {
              used.remove(prefix);
              constants.forEach(constant -> used.add(Words.key(prefix, constant)));
            });
    assertThat(
            bundle.keys().stream()
                .map(own -> own.replaceFirst("^browser\\.|\\.one$", ""))
                .distinct())
        .containsExactlyInAnyOrderElementsOf(used);
  }

  @Test
  void noPatternLosesAnApostropheOrKeepsABrace() {
    for (String key : bundle.keys()) {
      String pattern = bundle.get(key);
      assertThat(pattern).as(key).doesNotContain("'");
      assertThat(bundle.say(key, 1, 2, 3).text()).as(key).doesNotContain("{");
    }
  }
}
