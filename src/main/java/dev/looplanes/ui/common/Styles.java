package dev.looplanes.ui.common;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.trace.Lane;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;

/** Short ways to give nodes the classes that the stylesheets know. */
public final class Styles {
  private static final String LANE_PREFIX = "in-";

  private Styles() {}

  public static <N extends Node> N styled(N node, String... classes) {
    node.getStyleClass().addAll(classes);
    return node;
  }

  public static Label label(String text, String... classes) {
    return styled(new Label(text), classes);
  }

  /** Takes up the spare width of a row. */
  public static Region spacer() {
    Region spacer = new Region();
    HBox.setHgrow(spacer, Priority.ALWAYS);
    return spacer;
  }

  /** Keeps a region at its own width when its row is short of room. */
  public static <R extends Region> R rigid(R region) {
    region.setMinWidth(Region.USE_PREF_SIZE);
    return region;
  }

  /** {@code NEXT_TICK} is {@code next-tick}. */
  public static String nameOf(Enum<?> constant) {
    return Phrases.nameOf(constant);
  }

  public static String classOf(Lane lane) {
    return LANE_PREFIX + nameOf(lane);
  }

  /** Sets what {@code -color-lane} means for the node and all within it. */
  public static <N extends Node> N inLane(N node, Lane lane) {
    String wanted = classOf(lane);
    if (!node.getStyleClass().contains(wanted)) {
      node.getStyleClass().removeIf(name -> name.startsWith(LANE_PREFIX));
      node.getStyleClass().add(wanted);
    }
    return node;
  }

  public static void setState(Node node, String pseudoClass, boolean on) {
    PseudoClass state = PseudoClass.getPseudoClass(pseudoClass);
    // The toolkit copies the node's states even if none changes.
    if (node.getPseudoClassStates().contains(state) != on) {
      node.pseudoClassStateChanged(state, on);
    }
  }

  /** Turns on the pseudo-class named after the constant, and turns off those of its siblings. */
  public static <E extends Enum<E>> void setState(Node node, E state) {
    for (E other : state.getDeclaringClass().getEnumConstants()) {
      setState(node, nameOf(other), other == state);
    }
  }

  /** A hidden node also gives up its room. */
  public static void setShown(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  public static Color colorOf(Colour colour) {
    return Color.rgb(colour.rgb() >> 16, (colour.rgb() >> 8) & 0xff, colour.rgb() & 0xff);
  }
}
