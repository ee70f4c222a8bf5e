package dev.looplanes.ui.view;

import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Opens the window at the size that it last had, and notes the size that the user gives it. */
public final class WindowSizer {
  /** A window manager reports a new size and a new state apart, in either order. */
  private static final Duration SETTLING = Duration.millis(400);

  /**
   * Under Openbox JavaFX loses the size that was asked for first, and is left with this each way.
   */
  private static final double TOOLKITS_OWN_SIZE = 200;

  private final Stage stage;
  private final Rectangle2D screen;
  private final ViewSettings view;
  private WindowSize size;
  private boolean lacksItsSize;

  private WindowSizer(Stage stage, ViewSettings view, Rectangle2D screen) {
    this.stage = stage;
    this.view = view;
    this.screen = screen;
    WindowSize stored = view.windowSize.get();
    size = stored == null ? WindowSize.first(screen) : stored;
    lacksItsSize = size.maximised();
  }

  /** Call it before the stage is shown. */
  public static void manage(Stage stage, ViewSettings view, Rectangle2D screen) {
    WindowSizer sizer = new WindowSizer(stage, view, screen);
    sizer.place();
    stage.setMaximized(sizer.size.maximised());
    sizer.follow();
  }

  private void place() {
    Rectangle2D place = size.placedOn(screen);
    stage.setX(place.getMinX());
    stage.setY(place.getMinY());
    resize();
  }

  private void resize() {
    Rectangle2D place = size.placedOn(screen);
    stage.setWidth(place.getWidth());
    stage.setHeight(place.getHeight());
  }

  private void placeAgainIfLost() {
    if (stage.getWidth() <= TOOLKITS_OWN_SIZE && stage.getHeight() <= TOOLKITS_OWN_SIZE) {
      place();
    }
  }

  private void follow() {
    PauseTransition settling = new PauseTransition(SETTLING);
    settling.setOnFinished(
        event -> {
          // A window that opened maximised may have no earlier size to go back to.
          if (lacksItsSize && !stage.isMaximized() && !stage.isFullScreen()) {
            lacksItsSize = false;
            resize();
          }
          note();
        });
    Stream.of(stage.widthProperty(), stage.heightProperty(), stage.maximizedProperty())
        .forEach(
            cause ->
                cause.subscribe(
                    (before, now) -> {
                      Platform.runLater(this::placeAgainIfLost);
                      settling.playFromStart();
                    }));
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDING,
        event -> {
          settling.stop();
          note();
        });
  }

  private void note() {
    if (!stage.isShowing() || stage.isFullScreen() || stage.isIconified()) {
      return;
    }
    WindowSize now =
        stage.isMaximized()
            ? new WindowSize(size.width(), size.height(), true)
            : new WindowSize((int) stage.getWidth(), (int) stage.getHeight(), false);
    if (!now.equals(size)) {
      size = now;
      view.windowSize.set(now);
    }
  }
}
