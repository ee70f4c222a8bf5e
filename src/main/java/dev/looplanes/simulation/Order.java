package dev.looplanes.simulation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says how to run a program so that it takes one side of its races.
 *
 * @param departures which of the offers made during the run to take, by number; absent for the
 *     likeliest order
 */
public record Order(@Nullable List<Integer> departures) {
  public static final Order LIKELIEST = new Order(null);
}
