package dev.looplanes.ui.common;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Scene;

/** The stylesheets, and the one font size from which every other size follows. */
public final class Stylesheets {
  private static final List<String> SHEETS =
      List.of(
          "palette",
          "roles",
          "window",
          "controls",
          "popups",
          "toolbar",
          "editor",
          "lessons",
          "about",
          "run",
          "races",
          "compare",
          "lanes",
          "chips",
          "playback",
          "console",
          "predict",
          "timeline");

  /** The room that the whole window needs. */
  private static final double WIDTH_IN_EM = 91;

  private static final double HEIGHT_IN_EM = 51;
  private static final double SMALLEST_EM = 9;

  private Stylesheets() {}

  public static void dress(Scene scene) {
    for (String sheet : SHEETS) {
      scene.getStylesheets().add(resource("ui/styles/" + sheet + ".css"));
    }
    scene
        .getRoot()
        .styleProperty()
        .bind(
            Bindings.createStringBinding(
                () -> "-fx-font-size: " + emFor(scene.getWidth(), scene.getHeight()) + "px;",
                scene.widthProperty(),
                scene.heightProperty()));
  }

  /** In halves of a pixel, so that dragging the window's edge does not restyle it at every move. */
  private static double emFor(double width, double height) {
    double fitting = Math.min(width / WIDTH_IN_EM, height / HEIGHT_IN_EM);
    return Math.max(SMALLEST_EM, Math.floor(fitting * 2) / 2);
  }

  private static String resource(String name) {
    return requireNonNull(Stylesheets.class.getResource("/dev/looplanes/" + name), name)
        .toExternalForm();
  }
}
