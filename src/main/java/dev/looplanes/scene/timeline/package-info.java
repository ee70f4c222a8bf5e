/** A run as bars in lanes. */
@NullMarked
package dev.looplanes.scene.timeline;

import org.jspecify.annotations.NullMarked;
