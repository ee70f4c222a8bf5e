/** The four questions of "why", answered from a trace as facts that narration puts into words. */
@NullMarked
package dev.looplanes.analysis.why;

import org.jspecify.annotations.NullMarked;
