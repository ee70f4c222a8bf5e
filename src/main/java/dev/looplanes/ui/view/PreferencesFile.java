package dev.looplanes.ui.view;

import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.files.RecentFiles;
import dev.looplanes.ui.files.StateFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How the preferences are kept. A value that is missing or unknown is the default. */
final class PreferencesFile extends StateFile<Preferences> {
  /** A new key needs no new version, if a reader that lacks it or ignores it does no harm. */
  private static final int VERSION = 1;

  private static final Pattern SHARE = Pattern.compile("0\\.[0-9]{1,17}");
  private static final Pattern SIZE = Pattern.compile("([0-9]{1,5})x([0-9]{1,5})");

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
            .orElse(Appearance.NO_ZOOM),
        "reduced".equals(fields.getProperty("motion")),
        Language.withId(fields.getProperty("language", "")),
        "simple".equals(fields.getProperty("stage")) ? StageDetail.SIMPLE : StageDetail.FULL,
        sharesIn(fields),
        windowIn(fields),
        recentIn(fields));
  }

  private static List<Path> recentIn(Properties fields) {
    return IntStream.rangeClosed(1, RecentFiles.MOST)
        .mapToObj(place -> pathOf(fields.getProperty("recent-" + place, "")))
        .flatMap(Optional::stream)
        .toList();
  }

  private static Optional<Path> pathOf(String stored) {
    try {
      return Optional.of(Path.of(stored)).filter(Path::isAbsolute);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private static Map<Split, Double> sharesIn(Properties fields) {
    Map<Split, Double> shares = new EnumMap<>(Split.class);
    for (Split split : Split.values()) {
      String share = fields.getProperty(keyOf(split), "");
      if (SHARE.matcher(share).matches()) {
        shares.put(split, Double.valueOf(share));
      }
    }
    return Map.copyOf(shares);
  }

  private static @Nullable WindowSize windowIn(Properties fields) {
    Matcher size = SIZE.matcher(fields.getProperty("window", ""));
    return size.matches()
        ? new WindowSize(
            Integer.parseInt(size.group(1)),
            Integer.parseInt(size.group(2)),
            !"false".equals(fields.getProperty("maximised")))
        : null;
  }

  private static String keyOf(Split split) {
    return "split-" + Styles.nameOf(split);
  }

  @Override
  protected void encode(Preferences preferences, Properties fields) {
    fields.setProperty("theme", preferences.dark() ? "dark" : "light");
    fields.setProperty("zoom", String.valueOf(preferences.zoom()));
    fields.setProperty("motion", preferences.reducedMotion() ? "reduced" : "full");
    fields.setProperty("language", preferences.language().id);
    fields.setProperty("stage", Styles.nameOf(preferences.stageDetail()));
    preferences
        .shares()
        .forEach((split, share) -> fields.setProperty(keyOf(split), share.toString()));
    for (int i = 0; i < preferences.recent().size(); i++) {
      fields.setProperty("recent-" + (i + 1), preferences.recent().get(i).toString());
    }
    WindowSize window = preferences.window();
    if (window != null) {
      fields.setProperty("window", window.width() + "x" + window.height());
      fields.setProperty("maximised", String.valueOf(window.maximised()));
    }
  }
}
