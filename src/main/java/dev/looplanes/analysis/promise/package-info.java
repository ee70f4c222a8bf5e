/** The life of each promise in a run, and who waits for it. */
@NullMarked
package dev.looplanes.analysis.promise;

import org.jspecify.annotations.NullMarked;
