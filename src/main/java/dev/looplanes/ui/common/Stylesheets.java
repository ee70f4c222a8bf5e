package dev.looplanes.ui.common;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;

/** The stylesheets, and the one font size from which every other size follows. */
public final class Stylesheets {
  private static final List<String> SHEETS =
      List.of(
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
          "export",
          "view",
          "timeline");

  private Stylesheets() {}

  public static void dress(Scene scene, ObservableValue<Look> look) {
    Runnable restyle =
        () -> {
          double em = look.getValue().emFor(scene.getWidth(), scene.getHeight());
          List<String> sheets = sheetsFor(look.getValue());
          if (!sheets.equals(scene.getStylesheets())) {
            scene.getStylesheets().setAll(sheets);
          }
          scene.getRoot().setStyle("-fx-font-size: " + em + "px;");
        };
    Stream.of(look, scene.widthProperty(), scene.heightProperty())
        .forEach(cause -> cause.subscribe((before, now) -> restyle.run()));
    restyle.run();
  }

  /** Sheets rather than pseudo-classes, since a pop-up takes the sheets of its owner's scene. */
  private static List<String> sheetsFor(Look look) {
    List<String> names = new ArrayList<>(List.of(look.dark() ? "palette-dark" : "palette"));
    names.addAll(SHEETS);
    if (look.isCompact()) {
      names.add("compact");
    }
    if (look.projecting()) {
      names.add("projector");
    }
    return names.stream().map(name -> resource("ui/styles/" + name + ".css")).toList();
  }

  private static String resource(String name) {
    return requireNonNull(Stylesheets.class.getResource("/dev/looplanes/" + name), name)
        .toExternalForm();
  }
}
