/** The cursor: which step of the trace the window shows. */
@NullMarked
package dev.looplanes.ui.playback;

import org.jspecify.annotations.NullMarked;
