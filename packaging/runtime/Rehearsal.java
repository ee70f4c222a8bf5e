package dev.looplanes.cli;

import dev.looplanes.simulation.Simulation;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;

/**
 * Does what a new user does, so that the build learns which classes to archive. It fails if
 * the trimmed runtime lacks something that the commands or the window need.
 */
final class Rehearsal {
  private static final long OPENING_MILLIS = 5000;
  private static final long KEY_MILLIS = 500;
  private static final List<KeyCode> KEYS =
      List.of(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.DOWN, KeyCode.END, KeyCode.N, KeyCode.SPACE);

  private Rehearsal() {}

  /** Takes a program, and the picture to write. */
  public static void main(String[] arguments) {
    System.setProperty("java.awt.headless", "true");
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, fault) -> {
          fault.printStackTrace();
          System.exit(1);
        });
    execute("run", arguments[0]);
    execute("outcomes", arguments[0], "--json");
    execute("export", arguments[0], "-o", arguments[1]);
    new Thread(Rehearsal::useTheWindow).start();
    execute();
    System.exit(0);
  }

  private static void execute(String... command) {
    Terminal terminal =
        Terminal.of(InputStream.nullInputStream(), OutputStream.nullOutputStream(), System.err);
    int status = new Main(terminal, new Simulation()).execute(List.of(command));
    if (status != 0) {
      System.exit(status);
    }
  }

  private static void useTheWindow() {
    after(OPENING_MILLIS, () -> {});
    for (KeyCode key : KEYS) {
      KeyEvent press = new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false);
      after(KEY_MILLIS, () -> Event.fireEvent(window().getScene(), press));
    }
    after(KEY_MILLIS, () -> window().hide());
  }

  private static Window window() {
    return Window.getWindows().get(0);
  }

  private static void after(long millis, Runnable action) {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
    CompletableFuture.runAsync(action, Platform::runLater).join();
  }
}
