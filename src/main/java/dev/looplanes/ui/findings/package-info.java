/** What a run proves went wrong: a badge, and the list behind it. */
@NullMarked
package dev.looplanes.ui.findings;

import org.jspecify.annotations.NullMarked;
