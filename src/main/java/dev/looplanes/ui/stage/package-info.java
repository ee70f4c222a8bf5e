/** The stage in the window: controls that the scene places and colours. */
@NullMarked
package dev.looplanes.ui.stage;

import org.jspecify.annotations.NullMarked;
