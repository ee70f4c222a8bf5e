/** Shapes, the setting of text, and the palette. Nothing here knows a toolkit. */
@NullMarked
package dev.looplanes.scene.draw;

import org.jspecify.annotations.NullMarked;
