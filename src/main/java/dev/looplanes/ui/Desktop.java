package dev.looplanes.ui;

import dev.looplanes.simulation.Simulator;
import dev.looplanes.ui.about.Product;
import dev.looplanes.ui.common.Threads;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.StateFolder;
import dev.looplanes.ui.files.SystemDialogs;
import dev.looplanes.ui.view.WindowSizer;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import javafx.stage.Screen;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The way into the desktop application. */
public final class Desktop {
  /** There is no screen to open a window on. */
  public static final class NoDisplay extends Exception {
    NoDisplay(Throwable cause) {
      super(cause.getMessage(), cause);
    }
  }

  private Desktop() {}

  /** Shows the window, with the file if one is given, and returns when it has been closed. */
  public static void open(@Nullable Path file, Simulator simulator) throws NoDisplay {
    ToolkitWarnings.silence();
    Threads.named("warm-up").newThread(() -> WarmUp.run(simulator)).start();
    try {
      Platform.startup(() -> {});
    } catch (UnsupportedOperationException e) {
      throw new NoDisplay(e);
    }
    try {
      CompletableFuture<Stage> closed = new CompletableFuture<>();
      CompletableFuture.runAsync(() -> show(file, simulator, closed), Platform::runLater).join();
      closed.join();
    } finally {
      Platform.exit();
    }
  }

  private static void show(
      @Nullable Path file, Simulator simulator, CompletableFuture<Stage> closed) {
    Stage stage = new Stage();
    Product.brand(stage);
    Words words = new Words(Locale.getDefault());
    MainWindow window =
        new MainWindow(
            stage,
            simulator,
            StateFolder.ofThisUser(),
            new SystemDialogs(stage, words),
            words,
            view -> {
              WindowSizer.manage(stage, view, Screen.getPrimary().getVisualBounds());
              stage.show();
            });
    Thread.setDefaultUncaughtExceptionHandler(window.faults());

    stage.setOnHidden(
        event -> {
          window.close();
          closed.complete(stage);
        });
    if (file != null) {
      Platform.runLater(() -> window.open(file));
    }
  }
}
