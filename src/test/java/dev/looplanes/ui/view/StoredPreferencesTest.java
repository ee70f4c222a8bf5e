package dev.looplanes.ui.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.StoredFiles;
import dev.looplanes.scene.stage.state.StageDetail;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredPreferencesTest {
  @Test
  void version1OpensWhole(@TempDir Path folder) throws IOException {
    StoredFiles.copy("preferences.properties", folder);

    assertThat(new PreferencesFile(folder, aside -> Assertions.fail("set aside")).read())
        .isEqualTo(
            new Preferences(
                true, 100, true, Language.VIETNAMESE, StageDetail.FULL, Map.of(), null, List.of()));
  }
}
