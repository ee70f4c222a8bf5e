package dev.looplanes.loop.timing;

import org.jspecify.annotations.Nullable;

/**
 * A use of something that the pool's threads share with the program's, such as a path.
 *
 * @param isExclusive of two uses of a path, the order matters if either is
 * @param turn the one that makes it, or that is told of it if a pool thread does
 * @param acting the wait that ends with it, if a pool thread makes it
 */
public record Access(
    String path, boolean isExclusive, long at, Turn turn, @Nullable Delay acting) {}
