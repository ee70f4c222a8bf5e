package dev.looplanes.benchmark;

import dev.looplanes.cli.Main;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.Scene;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;

/** Opens the application, or a bare window holding one editor, and exits when it can be used. */
public final class StartProbe {
  private StartProbe() {}

  public static void main(String[] which) {
    boolean bare = which[0].equals("bare");
    onFirstWindow(scene -> exitOnceShown(scene, bare ? ".code-area" : ".chip"));
    if (bare) {
      Platform.startup(StartProbe::showBareWindow);
    } else {
      Main.main(new String[0]);
    }
  }

  static void onFirstWindow(Consumer<Scene> action) {
    Window.getWindows()
        .addListener(
            new InvalidationListener() {
              @Override
              public void invalidated(javafx.beans.Observable windows) {
                windows.removeListener(this);
                action.accept(Window.getWindows().get(0).getScene());
              }
            });
  }

  private static void showBareWindow() {
    Stage stage = new Stage();
    stage.setScene(new Scene(new CodeArea("console.log('Hello');")));
    stage.setMaximized(true);
    stage.show();
  }

  /** A pulse waits for the frame before it, so at the third the first is on the screen. */
  private static void exitOnceShown(Scene scene, String selector) {
    int[] pulses = {0};
    scene.addPostLayoutPulseListener(
        () -> {
          if (scene.lookup(selector) != null) {
            if (++pulses[0] == 3) {
              Runtime.getRuntime().halt(0);
            }
            Platform.requestNextPulse();
          }
        });
  }
}
