/** What took the time in a run, and who waited for it. Times are nanoseconds from its start. */
@NullMarked
package dev.looplanes.analysis.time;

import org.jspecify.annotations.NullMarked;
