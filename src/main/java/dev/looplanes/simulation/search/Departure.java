package dev.looplanes.simulation.search;

import dev.looplanes.trace.Variation;
import java.util.Map;

/**
 * One way for a run to be slower than it was.
 *
 * @param at when the run first goes otherwise for it
 * @param settings as in {@link Order.Quickest}
 */
record Departure(Variation source, long at, Map<Object, Long> settings) {}
