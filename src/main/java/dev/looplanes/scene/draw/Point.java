package dev.looplanes.scene.draw;

/** A place in pixels; y grows downwards. */
public record Point(double x, double y) {
  public double distanceTo(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }

  /** The point that lies this share of the way to the other. */
  public Point towards(Point other, double share) {
    return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
  }

  public Point scaled(double zoom) {
    return new Point(x * zoom, y * zoom);
  }
}
