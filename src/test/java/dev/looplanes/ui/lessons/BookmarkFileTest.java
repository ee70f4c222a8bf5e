package dev.looplanes.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookmarkFileTest {
  @TempDir Path folder;
  private final List<Path> setAside = new ArrayList<>();

  private Bookmarks update(UnaryOperator<Bookmarks> change) {
    try {
      return new BookmarkFile(folder, setAside::add).update(change);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void windowsThatTickAtOnceLoseNothing() {
    List<String> ids = IntStream.range(0, 12).mapToObj(i -> "C:\\bài học\\" + i + "=.js").toList();
    update(marks -> marks.withFolder(folder));
    ids.stream()
        .map(id -> CompletableFuture.runAsync(() -> update(marks -> marks.ticking(id, true))))
        .toList()
        .forEach(CompletableFuture::join);
    assertThat(update(marks -> marks)).isEqualTo(new Bookmarks(Set.copyOf(ids), folder));
  }

  @ParameterizedTest
  @ValueSource(strings = {"version=2\ndone.tour=true", "version=1\n\\u12"})
  void aFileThatCannotBeUnderstoodIsKept(String text) throws IOException {
    Files.writeString(folder.resolve("lessons.properties"), text);
    assertThat(update(marks -> marks.ticking("a", true)).done()).containsExactly("a");
    assertThat(setAside).hasSize(1);
    assertThat(setAside.get(0)).hasContent(text);
  }
}
