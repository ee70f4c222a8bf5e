package dev.looplanes.scene.draw;

/** Draws shapes on some surface. */
public interface Painter {
  void paint(Shape.Box box);

  void paint(Shape.Text text);

  void paint(Shape.Line line);

  void paint(Shape.Polygon polygon);

  default void paint(Shape.Arrow arrow) {
    paint(arrow.shaft());
    paint(new Shape.Polygon(arrow.head(), arrow.shaft().colour(), arrow.step()));
  }
}
