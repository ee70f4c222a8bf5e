/** What a trace proves went wrong. */
@NullMarked
package dev.looplanes.analysis.findings;

import org.jspecify.annotations.NullMarked;
