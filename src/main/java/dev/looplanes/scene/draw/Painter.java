package dev.looplanes.scene.draw;

/** Draws shapes on some surface. */
public interface Painter {
  void paint(Shape.Box box);

  void paint(Shape.Text text);

  void paint(Shape.Line line);

  /** Draws the shaft as a line and fills the head in its colour. */
  void paint(Shape.Arrow arrow);
}
