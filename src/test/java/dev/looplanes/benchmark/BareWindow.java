package dev.looplanes.benchmark;

import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;

/** The peer of a cold start: a window that holds one editor. */
public final class BareWindow {
  private BareWindow() {}

  public static void main(String[] none) {
    Platform.startup(
        () -> {
          Stage stage = new Stage();
          stage.setScene(new Scene(new CodeArea("console.log('Hello'); ".repeat(20))));
          stage.setMaximized(true);
          stage.show();
        });
  }
}
