package dev.looplanes.scene.stage.layout;

/**
 * The room for a stage, and the sizes that its names may have there. All are in pixels.
 *
 * @param smallest it hides chips sooner than go below this
 * @param wanted it wraps labels sooner than go below this
 */
public record StageRoom(
    double width, double height, double smallest, double wanted, double largest) {
  private static final double SMALLEST = 0.72;
  private static final double LARGEST = 1.35;

  /** Among other text of the given size. */
  public static StageRoom amongText(double width, double height, double size) {
    return new StageRoom(width, height, SMALLEST * size, size, LARGEST * size);
  }
}
