package dev.looplanes.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.lessons.Mistake;
import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.simulation.SourceFiles;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.PollWait;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesTest {
  private static final Path SOURCES = Path.of("src/main/java/dev/looplanes");

  /** The keys that are made from an enum's constants. */
  private static final Map<String, Enum<?>[]> FAMILIES =
      Map.ofEntries(
          Map.entry("lane.name", Lane.values()),
          Map.entry("lane.tag", Lane.values()),
          Map.entry("alive", Resource.values()),
          Map.entry("poll", PollWait.values()),
          Map.entry("limit", Limit.values()),
          Map.entry("hint", Hint.Kind.values()),
          Map.entry("note", Note.Kind.values()),
          Map.entry("variation", Variation.values()),
          Map.entry("gap", Verdict.Gap.values()),
          Map.entry("misconception.if", Misconception.values()),
          Map.entry("misconception.rule", Misconception.values()),
          Map.entry("mistake", Mistake.Kind.values()),
          Map.entry("unreadable", SourceFiles.Unreadable.Reason.values()),
          Map.entry("picture.modules", ModuleSystem.values()),
          Map.entry("zone.about", zones(zone -> true)),
          Map.entry("zone.hint", zones(zone -> zone != Zone.Kind.STACK)),
          Map.entry("zone.title", zones(zone -> !(zone instanceof Lane lane && lane.isPhase()))));

  private static Enum<?>[] zones(Predicate<Enum<?>> wanted) {
    return Stream.<Enum<?>>concat(
            Stream.of(Lane.values()).filter(lane -> lane.role() != Lane.Role.NO_QUEUE),
            Stream.of(Zone.Kind.values()).filter(kind -> kind != Zone.Kind.LANE))
        .filter(wanted)
        .toArray(Enum<?>[]::new);
  }

  @Test
  void theBundleHasExactlyTheKeysThatTheCodeUses() throws IOException {
    Set<String> used = new TreeSet<>();
    for (String folder : List.of("narration", "scene", "export", "practice")) {
      try (Stream<Path> files = Files.walk(SOURCES.resolve(folder))) {
        for (Path file : files.filter(Files::isRegularFile).toList()) {
          Pattern.compile("\"(?!dev\\.)([a-z]+(\\.[a-z0-9-]+)+)\"")
              .matcher(Files.readString(file))
              .results()
              .forEach(literal -> used.add(literal.group(1)));
        }
      }
    }
    for (String template : List.of("page.html", "index.html")) {
      Pattern.compile("\\{\\{(\\w+\\.[\\w.-]+)}}")
          .matcher(
              Files.readString(Path.of("src/main/resources/dev/looplanes/export/page", template)))
          .results()
          .forEach(place -> used.add(place.group(1)));
    }
    used.removeIf(literal -> literal.matches("\\w+\\.(html|css|js|txt)"));
    used.removeAll(FAMILIES.keySet());
    FAMILIES.forEach(
        (family, members) -> Stream.of(members).forEach(one -> used.add(Phrases.key(family, one))));

    Set<String> keys =
        new Phrases(Locale.ROOT)
            .keys().stream()
                .map(key -> key.replaceAll("^browser\\.|\\.one$", ""))
                .collect(Collectors.toSet());

    assertThat(keys).containsExactlyInAnyOrderElementsOf(used);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0 ms",
    "700, 0.7 µs",
    "50000, 0.05 ms",
    "1450000, 1.5 ms",
    "97200000, 97 ms",
    "5000000000, '5,000 ms'",
    "12500000000, 12.5 s",
    "2147483647000000, 24.9 days"
  })
  void aDurationTakesTheUnitThatSuitsIt(long nanos, String text) {
    assertThat(new Narrator(Locale.ENGLISH).duration(nanos)).isEqualTo(text);
  }

  @Test
  void aLanguageWithNoBundleGetsEnglishWordsAndNumbers() {
    Narrator narrator = new Narrator(Locale.GERMANY);

    assertThat(narrator.count(711_786)).isEqualTo("711,786");
    assertThat(narrator.alive(Map.of(Resource.IMMEDIATE, 1, Resource.TIMER, 2)))
        .isEqualTo("2 timers, 1 immediate");
  }
}
