/** Guessing the order before seeing it: alone with cards, or as a class, callback by callback. */
@NullMarked
package dev.looplanes.ui.predict;

import org.jspecify.annotations.NullMarked;
