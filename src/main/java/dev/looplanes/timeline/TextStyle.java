package dev.looplanes.timeline;

/** A font at a size in pixels. */
public record TextStyle(Face face, double size) {}
