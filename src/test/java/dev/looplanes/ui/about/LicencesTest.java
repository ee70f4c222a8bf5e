package dev.looplanes.ui.about;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

class LicencesTest {
  private static final Path POM = Path.of("pom.xml");
  private static final Pattern NOTICE = Pattern.compile("META-INF/.*(LICENSE|NOTICE).*");

  private final List<Component> components = Component.all();

  @Test
  void everyShippedDependencyHasAnEntryAndNoEntryIsStale() throws Exception {
    assertThat(components.stream().flatMap(component -> component.artifacts().stream()))
        .containsExactlyInAnyOrderElementsOf(Pom.of(POM).shippedJars().keySet());
  }

  @Test
  void anEntryRepeatsEveryNoticeInItsJars() throws Exception {
    Map<String, List<Path>> jars = Pom.of(POM).shippedJars();
    List<String> seen = new ArrayList<>();
    for (Component component : components) {
      for (Path jar :
          component.artifacts().stream().flatMap(id -> jars.get(id).stream()).toList()) {
        List<String> notices = noticesIn(jar);
        notices.forEach(notice -> assertThat(component.text()).containsIgnoringWhitespaces(notice));
        seen.addAll(notices);
      }
    }
    assertThat(seen).isNotEmpty();
  }

  @Test
  void everyEntryHasTermsToRead() {
    assertThat(components)
        .allSatisfy(component -> assertThat(component.text()).containsIgnoringCase("warrant"));
  }

  @Test
  void everyBundledFontIsNamed() throws IOException {
    String names = components.stream().map(Component::name).toList().toString();
    try (Stream<Path> files = Files.walk(Path.of("src/main/resources"))) {
      assertThat(
              files
                  .map(file -> file.getFileName().toString())
                  .filter(name -> name.matches(".*\\.[ot]tf")))
          .isNotEmpty()
          .allSatisfy(
              font ->
                  assertThat(names).containsIgnoringWhitespaces(font.replaceFirst("[-.].*", "")));
    }
  }

  @Test
  void theVersionIsThePoms() throws Exception {
    assertThat(Product.VERSION).isEqualTo(Pom.of(POM).version());
  }

  private static List<String> noticesIn(Path jar) throws IOException {
    List<String> notices = new ArrayList<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (NOTICE.matcher(entry.getName()).matches()) {
          notices.add(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
        }
      }
    }
    return notices;
  }
}
