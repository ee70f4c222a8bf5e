package dev.looplanes.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StalePagesTest {
  @ParameterizedTest
  @CsvSource({
    "a+b-01.png a+b-02.png, a+b-03.png",
    "a+b.png, a+b-01.png a+b-02.png",
    "a+b-01.png a+b-02.png, a+b.png",
    "a+b-01.png a+b-02.png, a+b-001.png a+b-002.png a+b-120.png"
  })
  void namesThePagesOfAnEarlierExportAndNoOtherFile(
      String written, String stale, @TempDir Path folder) throws IOException {
    String others = "a+b-04.svg a+b-2024.png a+b-1.png a+b-00.png a+b_2.png aab-05.png xa+b-06.png";
    for (Path file : in(folder, written + " " + stale + " " + others)) {
      Files.createFile(file);
    }

    assertThat(StalePages.beside(folder.resolve("a+b.png"), in(folder, written)))
        .isEqualTo(in(folder, stale))
        .allMatch(Files::exists);
  }

  private static List<Path> in(Path folder, String names) {
    return Stream.of(names.split(" ")).map(folder::resolve).toList();
  }
}
