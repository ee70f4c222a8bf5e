package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.simulation.SourceFiles;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CourseTest {
  @TempDir Path folder;

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private static List<String> outline(Course course) {
    return course.chapters().stream()
        .map(
            chapter ->
                chapter.name().in(Locale.ROOT)
                    + chapter.lessons().stream()
                        .map(lesson -> lesson.title().in(Locale.ROOT))
                        .toList())
        .toList();
  }

  @Test
  void foldersAreChaptersAndABadFileSpoilsOnlyItself() throws IOException {
    write("c/10.js", "");
    write("c/2.mjs", "");
    write("c/3.js", "/* lesson\nchapter: Named\ntitle: Three\nwrong: 1\n*/");
    write("c/Week 1/a.cjs", "");
    write("c/node_modules/x.js", "");
    write("c/.git/x.js", "");
    write("c/notes.txt", "");
    Path latin = Files.write(folder.resolve("c/1.js"), new byte[] {(byte) 0xE9});
    Course course = Course.in(folder.resolve("c"));
    assertThat(outline(course)).containsExactly("c[2.mjs, 10.js]", "Named[Three]", "Week 1[a.cjs]");
    assertThat(course.unread()).isEqualTo(Map.of(latin, SourceFiles.Unreadable.Reason.NOT_UTF8));
    assertThat(Course.in(folder.resolve("gone")).unread())
        .containsValue(SourceFiles.Unreadable.Reason.NOT_FOUND);
  }

  @Test
  void typeScriptIsListedButNotItsDeclarations() throws IOException {
    write("a.ts", "const n: number = 1;");
    write("a.d.ts", "declare const n: number;");

    assertThat(Course.in(folder).lessons())
        .map(lesson -> lesson.file().fileName())
        .containsExactly("a.ts");
  }

  @Test
  void aHugeFolderIsCutShortAndSaysSo() throws IOException {
    for (int i = 0; i <= 500; i++) {
      write(i + ".js", "");
    }
    Course course = Course.in(folder);
    assertThat(course.lessons()).hasSize(500);
    assertThat(course.whole()).isFalse();
  }

  @Test
  void theBundledOneIsFoundInAJar() throws IOException {
    Path jar = folder.resolve("with space.jar");
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
      Path examples = Files.createDirectories(zip.getPath("dev/looplanes/lessons/course"));
      Files.writeString(examples.resolve("02-a.js"), "1;");
      Files.writeString(examples.resolve("01-b.js"), "1;");
    }
    assertThat(Course.bundledIn(jar).lessons()).map(Lesson::id).containsExactly("b", "a");
  }
}
