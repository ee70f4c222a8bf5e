package dev.looplanes.scene.draw;

/** A place in pixels; y grows downwards. */
public record Point(double x, double y) {}
