package dev.looplanes.ui.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;

/** The stylesheets, and the one font size from which every other size follows. */
public final class Stylesheets {
  private static final List<String> SHEETS =
      List.of(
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
          "stage",
          "playback",
          "lecture",
          "console",
          "predict",
          "questions",
          "practice",
          "export",
          "view",
          "timeline",
          "panel",
          "debug",
          "ask",
          "findings",
          "compact",
          "projector");

  /**
   * Classes of the root. Swapping sheets instead would leave JavaFX with the wrong rules for any
   * node that is out of the scene at that moment.
   */
  private static final Map<String, Predicate<Appearance>> VARIANTS =
      Map.of(
          "dark",
          Appearance::dark,
          "compact",
          Appearance::isCompact,
          "projector",
          Appearance::projecting);

  /** All the sheets as one, since JavaFX looks each up anew for every node that it styles. */
  private static final String JOINED = joined();

  private Stylesheets() {}

  public static void dress(Scene scene, ObservableValue<Appearance> look) {
    scene.getStylesheets().add(JOINED);
    Runnable restyle =
        () -> {
          double em = look.getValue().emFor(scene.getWidth(), scene.getHeight());
          VARIANTS.forEach(
              (name, applies) -> setClass(scene.getRoot(), name, applies.test(look.getValue())));

          scene.getRoot().setStyle("-fx-font-size: " + em + "px;");
        };
    Stream.of(look, scene.widthProperty(), scene.heightProperty())
        .forEach(cause -> cause.subscribe((before, now) -> restyle.run()));
    restyle.run();
  }

  /** Gives a new root, or that of a pop-up, the look that the scene has now. */
  public static void match(Node popUp, Scene owner) {
    popUp.setStyle(owner.getRoot().getStyle());
    VARIANTS
        .keySet()
        .forEach(name -> setClass(popUp, name, owner.getRoot().getStyleClass().contains(name)));
  }

  private static void setClass(Node node, String name, boolean wanted) {
    if (!wanted) {
      node.getStyleClass().remove(name);
    } else if (!node.getStyleClass().contains(name)) {
      node.getStyleClass().add(name);
    }
  }

  private static String joined() {
    ByteArrayOutputStream css = new ByteArrayOutputStream();
    css.writeBytes(PaletteSheet.css().getBytes(UTF_8));
    for (String sheet : SHEETS) {
      String name = "/dev/looplanes/ui/styles/" + sheet + ".css";
      try (InputStream in = requireNonNull(Stylesheets.class.getResourceAsStream(name), name)) {
        in.transferTo(css);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return "data:text/css;charset=utf-8;base64,"
        + Base64.getEncoder().encodeToString(css.toByteArray());
  }
}
