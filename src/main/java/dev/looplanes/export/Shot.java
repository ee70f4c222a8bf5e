package dev.looplanes.export;

import java.time.Duration;
import java.util.function.DoubleFunction;
import java.util.function.Supplier;

/**
 * A stretch of a film: a move into a picture, and a rest on it. The shots of a film share a sheet,
 * so one thread draws them at a time.
 *
 * @param draw lays it out, and gives its picture at any time of the move, from 0 to 1
 * @param move zero for a cut
 */
record Shot(Supplier<DoubleFunction<PageLayout>> draw, Duration move, Duration rest) {
  Shot restingLonger(Duration more) {
    return new Shot(draw, move, rest.plus(more));
  }
}
