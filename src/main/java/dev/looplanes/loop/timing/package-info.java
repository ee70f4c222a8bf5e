/** All that varies between real runs, as a run draws it and as the search for orders reads it. */
@NullMarked
package dev.looplanes.loop.timing;

import org.jspecify.annotations.NullMarked;
