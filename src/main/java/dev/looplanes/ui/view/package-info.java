/** How the window looks: theme, zoom, motion, language and the projector. */
@NullMarked
package dev.looplanes.ui.view;

import org.jspecify.annotations.NullMarked;
