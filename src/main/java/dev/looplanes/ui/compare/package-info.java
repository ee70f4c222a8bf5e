/** One program under two settings: two outputs, two timelines, and their first difference. */
@NullMarked
package dev.looplanes.ui.compare;

import org.jspecify.annotations.NullMarked;
