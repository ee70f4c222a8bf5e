package dev.looplanes.simulation;

/**
 * A simulated signal, such as SIGTERM or SIGINT.
 *
 * @param at the simulated time at which it is sent, in nanoseconds
 */
public record Signal(String name, long at) {}
