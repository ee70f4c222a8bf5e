package dev.looplanes.scene.draw;

/** A font at a size in pixels. */
public record TextStyle(Face face, double size) {}
