package dev.looplanes.scene.draw;

/** A piece of a page, whose height follows from its width. */
@FunctionalInterface
public interface Part {
  Part NOTHING = Rect::top;

  /**
   * Gives the y at which it ends. The place's height is room that it may spread into, not a limit:
   * at 0 it is as low as it can be.
   */
  double draw(Rect place);
}
