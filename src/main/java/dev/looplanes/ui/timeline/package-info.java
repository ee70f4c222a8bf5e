/** The strip that shows the whole run and scrubs through it. */
@NullMarked
package dev.looplanes.ui.timeline;

import org.jspecify.annotations.NullMarked;
