/** Whether the program's order is fixed, and the choice among its orders. */
@NullMarked
package dev.looplanes.ui.races;

import org.jspecify.annotations.NullMarked;
