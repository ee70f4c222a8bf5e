package dev.looplanes.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookmarkFileTest {
  @TempDir Path folder;
  private final List<Path> setAside = new ArrayList<>();

  private static final LocalDate DAY = LocalDate.of(2026, 3, 4);

  private Bookmarks update(UnaryOperator<Bookmarks> change) {
    try {
      return new BookmarkFile(folder, setAside::add).update(change);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void windowsThatAnswerAtOnceLoseNothing() {
    List<String> ids = IntStream.range(0, 12).mapToObj(i -> "C:\\bài học\\" + i + "=.js").toList();
    update(marks -> marks.withFolder(folder));
    ids.stream()
        .flatMap(id -> Stream.of(id, id))
        .map(
            id ->
                CompletableFuture.runAsync(
                    () -> update(marks -> marks.changing(id, result -> result.missed(DAY)))))
        .toList()
        .forEach(CompletableFuture::join);
    LessonResult missedTwice = new LessonResult(Attainment.UNREAD, 2, false, DAY);
    assertThat(update(marks -> marks))
        .isEqualTo(
            new Bookmarks(
                ids.stream().collect(Collectors.toMap(id -> id, id -> missedTwice)), folder));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "version=3\nresult.tour=read",
        "version=2\nresult.a=best",
        "version=2\nresult.a=read\ndate.a=soon",
        "version=1\n\\u12"
      })
  void aFileThatCannotBeUnderstoodIsKept(String text) throws IOException {
    Files.writeString(folder.resolve("lessons.properties"), text);
    assertThat(update(marks -> marks.changing("a", LessonResult::helped)).results())
        .containsOnlyKeys("a");
    assertThat(setAside).hasSize(1);
    assertThat(setAside.get(0)).hasContent(text);
  }
}
