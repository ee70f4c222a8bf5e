package dev.looplanes.scene.draw;

import java.util.List;

/** How an outline is drawn. */
public record Stroke(Colour colour, double thickness, boolean dashed) {
  public static Stroke solid(Colour colour, double thickness) {
    return new Stroke(colour, thickness, false);
  }

  public static Stroke thin(Colour colour) {
    return solid(colour, 1);
  }

  /** The lengths of a dash and of the gap after it; none if it is solid. */
  public List<Double> dashes() {
    return dashed ? List.of(4 * thickness, 3 * thickness) : List.of();
  }
}
