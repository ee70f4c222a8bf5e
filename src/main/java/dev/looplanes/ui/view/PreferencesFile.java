package dev.looplanes.ui.view;

import dev.looplanes.ui.common.Look;
import dev.looplanes.ui.files.StateFile;
import java.nio.file.Path;
import java.util.Properties;
import java.util.function.Consumer;

/** How the preferences are kept. A value that is missing or unknown is the default. */
final class PreferencesFile extends StateFile<Preferences> {
  private static final int VERSION = 1;

  PreferencesFile(Path stateFolder, Consumer<Path> setAside) {
    super(stateFolder, "preferences", VERSION, Preferences.DEFAULT, setAside);
  }

  @Override
  protected Preferences decode(Properties fields) {
    return new Preferences(
        "dark".equals(fields.getProperty("theme")),
        Preferences.ZOOMS.stream()
            .filter(zoom -> zoom.toString().equals(fields.getProperty("zoom")))
            .findFirst()
            .orElse(Look.NO_ZOOM),
        "reduced".equals(fields.getProperty("motion")),
        Language.withId(fields.getProperty("language", "")));
  }

  @Override
  protected void encode(Preferences preferences, Properties fields) {
    fields.setProperty("theme", preferences.dark() ? "dark" : "light");
    fields.setProperty("zoom", String.valueOf(preferences.zoom()));
    fields.setProperty("motion", preferences.reducedMotion() ? "reduced" : "full");
    fields.setProperty("language", preferences.language().id);
  }
}
