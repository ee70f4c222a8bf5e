/** The one place for details that the user has asked for. */
@NullMarked
package dev.looplanes.ui.panel;

import org.jspecify.annotations.NullMarked;
