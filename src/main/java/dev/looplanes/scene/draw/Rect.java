package dev.looplanes.scene.draw;

/** A place on a sheet. */
public record Rect(double left, double right, double top, double height) {
  public double middle() {
    return top + height / 2;
  }

  public double width() {
    return right - left;
  }

  public double bottom() {
    return top + height;
  }
}
