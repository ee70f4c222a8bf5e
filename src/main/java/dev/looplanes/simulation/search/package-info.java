/** Finds a program's orders by running it again, with what it drew on drawn otherwise. */
@NullMarked
package dev.looplanes.simulation.search;

import org.jspecify.annotations.NullMarked;
