/** The timeline to scale: width is duration. */
@NullMarked
package dev.looplanes.scene.timeline.time;

import org.jspecify.annotations.NullMarked;
