/** What the program has printed by the current step. */
@NullMarked
package dev.looplanes.ui.console;

import org.jspecify.annotations.NullMarked;
