package dev.looplanes.ui.about;

import static java.util.Objects.requireNonNull;

import com.sun.glass.ui.Application;
import java.util.List;
import javafx.scene.image.Image;
import javafx.stage.Stage;

/** How the product names and shows itself. */
public final class Product {
  public static final String NAME = "Looplanes";

  /** As in the POM; a test holds the two together. */
  public static final String VERSION = "0.1.0";

  static final int LARGEST_ICON = 128;
  private static final List<Integer> ICON_SIZES = List.of(16, 32, 48, LARGEST_ICON);

  private Product() {}

  /** Call it before the stage is shown. */
  public static void brand(Stage stage) {
    // A Linux dock finds the menu entry by this name, which is otherwise "java".
    Application.GetApplication().setName(NAME);
    ICON_SIZES.forEach(size -> stage.getIcons().add(icon(size)));
  }

  static Image icon(int size) {
    String file = "icon-" + size + ".png";
    return new Image(requireNonNull(Product.class.getResource(file), file).toExternalForm());
  }
}
