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

  public static Rect at(double left, double top, double width, double height) {
    return new Rect(left, left + width, top, height);
  }

  public Point corner() {
    return new Point(left, top);
  }

  public Point centre() {
    return new Point((left + right) / 2, middle());
  }

  public Rect moved(double dx, double dy) {
    return new Rect(left + dx, right + dx, top + dy, height);
  }

  /** Larger by so much on every side. */
  public Rect grown(double margin) {
    return new Rect(left - margin, right + margin, top - margin, height + 2 * margin);
  }

  public Rect scaled(double zoom) {
    return new Rect(left * zoom, right * zoom, top * zoom, height * zoom);
  }

  /**
   * Whether the straight piece, which is level or upright, enters it. Touching an edge does not
   * count.
   */
  public boolean isCrossedBy(Point from, Point to) {
    return Math.max(from.x(), to.x()) > left
        && Math.min(from.x(), to.x()) < right
        && Math.max(from.y(), to.y()) > top
        && Math.min(from.y(), to.y()) < bottom();
  }

  public boolean contains(Point point) {
    return isCrossedBy(point, point);
  }

  public boolean overlaps(Rect other) {
    return isCrossedBy(other.corner(), new Point(other.right, other.bottom()));
  }
}
