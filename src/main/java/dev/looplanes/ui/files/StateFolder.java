package dev.looplanes.ui.files;

import java.nio.file.Path;
import java.util.Map;

/** Where each operating system expects an application to keep its state. */
public final class StateFolder {
  private StateFolder() {}

  public static Path ofThisUser() {
    return of(
        System.getProperty("os.name"), Path.of(System.getProperty("user.home")), System.getenv());
  }

  static Path of(String system, Path home, Map<String, String> environment) {
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support/Looplanes");
    }
    boolean windows = system.startsWith("Windows");
    String given = environment.getOrDefault(windows ? "LOCALAPPDATA" : "XDG_STATE_HOME", "");
    Path base =
        given.isEmpty() ? home.resolve(windows ? "AppData/Local" : ".local/state") : Path.of(given);
    return base.resolve(windows ? "Looplanes" : "looplanes");
  }
}
