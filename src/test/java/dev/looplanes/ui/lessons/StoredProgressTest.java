package dev.looplanes.ui.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.StoredFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredProgressTest {
  @Test
  void version1OpensWhole(@TempDir Path folder) throws IOException {
    StoredFiles.copy("lessons.properties", folder);

    assertThat(new BookmarkFile(folder, aside -> Assertions.fail("set aside")).read())
        .isEqualTo(new Bookmarks(Set.of("call-stack", "tour"), null));
  }
}
