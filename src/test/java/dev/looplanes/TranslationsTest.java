package dev.looplanes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Resource;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TranslationsTest {
  private static final Path RESOURCES = Path.of("src/main/resources/dev/looplanes");
  private static final String SINGULAR = ".one";

  static List<Path> englishBundles() throws IOException {
    try (Stream<Path> files = Files.walk(RESOURCES, 2)) {
      return files
          .filter(file -> file.getFileName().toString().matches("[a-z]+\\.properties"))
          .toList();
    }
  }

  private static Properties read(Path file) throws IOException {
    Properties bundle = new Properties();
    try (Reader text = Files.newBufferedReader(file)) {
      bundle.load(text);
    }
    return bundle;
  }

  private static Set<String> argumentsOf(String message) {
    return Pattern.compile("\\{(\\d)")
        .matcher(message)
        .results()
        .map(found -> found.group(1))
        .collect(Collectors.toSet());
  }

  @ParameterizedTest
  @MethodSource("englishBundles")
  void vietnameseHasEveryKeyWithTheSameArguments(Path file) throws IOException {
    Properties english = read(file);
    Properties vietnamese = read(Path.of(file.toString().replace(".properties", "_vi.properties")));

    // Vietnamese has no singular, so it has such a key only where the whole sentence changes.
    assertThat(vietnamese.stringPropertyNames())
        .isSubsetOf(english.stringPropertyNames())
        .containsAll(
            english.stringPropertyNames().stream()
                .filter(
                    key ->
                        !(key.endsWith(SINGULAR)
                            && english.containsKey(key.replaceFirst("\\.one$", ""))))
                .toList());
    for (String key : vietnamese.stringPropertyNames()) {
      String message = vietnamese.getProperty(key);
      assertThat(argumentsOf(message)).as(key).isEqualTo(argumentsOf(english.getProperty(key)));
      assertThat(message.chars().filter(c -> c == '`').count()).as(key).isEven();
      assertThat(Normalizer.isNormalized(message, Normalizer.Form.NFC)).as(key).isTrue();
    }
  }

  @Test
  void aCountOfOneIsVietnameseToo() {
    Narrator narrator = new Narrator(Locale.forLanguageTag("vi-VN"));

    assertThat(narrator.alive(Map.of(Resource.POOL_JOB, 1))).isEqualTo("1 việc trong pool");
    assertThat(narrator.count(711_786) + " " + narrator.duration(1_450_000))
        .isEqualTo("711.786 1,5 ms");
  }
}
