package dev.looplanes.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.StoredFiles;
import dev.looplanes.trace.Environment;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredDraftTest {
  @Test
  void version1OpensWholeWithItsLesson(@TempDir Path folder) throws IOException {
    Draft draft = DraftFormat.read(StoredFiles.copy("draft-1.properties", folder)).orElseThrow();

    assertThat(draft.text())
        .startsWith("function square(n) {\n")
        .endsWith("console.log('script ends');// ghi chu")
        .hasLineCount(14);
    assertThat(draft.title()).isEqualTo("02-call-stack.js");
    assertThat(draft.file()).isNull();
    assertThat(draft.others()).isEmpty();
    assertThat(draft.unsaved()).isTrue();
    assertThat(draft.setup()).isEqualTo(RunSetup.PLAIN);
    assertThat(draft.lesson().id()).isEqualTo("call-stack");
    assertThat(draft.lesson().mistakes()).isEmpty();
    assertThat(draft.lesson().chapter().in(Locale.forLanguageTag("vi")))
        .isEqualTo("Những bước đầu");
    assertThat(draft.lesson().experiment().program().text()).contains("i < 2e8");
  }

  @Test
  void version1BecomesVersion2WhenAFileIsAdded(@TempDir Path folder) throws IOException {
    Path file = StoredFiles.copy("draft-1.properties", folder);
    Draft draft =
        DraftFormat.read(file)
            .orElseThrow()
            .with(
                List.of(
                    new DraftFile("lib/tệp.js", " a = 1\n", ""),
                    new DraftFile("../b.js", "", "f0")));

    DraftFormat.write(file, draft);

    assertThat(file).content().contains("version=2");
    assertThat(DraftFormat.read(file)).contains(draft);
  }

  @Test
  void node26IsKeptInTheSameVersion(@TempDir Path folder) throws IOException {
    Draft draft =
        new Draft("1", "a.js", null, true, new RunSetup(null, Environment.NODE_26, "", 0));
    Path file = folder.resolve("draft");
    DraftFormat.write(file, draft);

    assertThat(file).content().contains("version=1", "runtime=node26");
    assertThat(DraftFormat.read(file)).contains(draft);
  }
}
