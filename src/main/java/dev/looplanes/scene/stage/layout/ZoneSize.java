package dev.looplanes.scene.stage.layout;

import dev.looplanes.scene.stage.state.Zone;

/** How much room a zone needs, for arranging it among the others. */
interface ZoneSize {
  /** The widths that are worth having, from the least. */
  enum Fit {
    WRAPPED,
    UNBROKEN_LABELS,
    ONE_LINE_CHIPS,
    ONE_ROW
  }

  Zone zone();

  boolean isStation();

  double widthFor(Fit fit);

  double heightAt(double width);
}
