package dev.looplanes.export.page;

import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextMeasure;
import dev.looplanes.scene.draw.Typesetter;

/** Hands out blank sheets, since a page draws everything once in each theme. */
record Sheets(Narrator narrator, TextMeasure fonts) {
  Sheet in(Palette palette) {
    return new Sheet(narrator, palette, new Typesetter(fonts));
  }
}
