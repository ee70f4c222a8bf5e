package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;

/** The main part of a slide: a timeline, two of them, or the stage at one step. */
interface Diagram extends Part {
  /** How many times it wraps at this width. Each makes it harder to follow. */
  int wraps(double width);

  /** How many timelines it has side by side. */
  default int abreast() {
    return 1;
  }
}
