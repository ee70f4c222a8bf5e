/** The lesson browser, the card over the code, and the learner's progress. */
@NullMarked
package dev.looplanes.ui.lessons;

import org.jspecify.annotations.NullMarked;
