package dev.looplanes.trace;

/** A variable, or a property of one, with a short preview of its value. */
public record Variable(String name, String value) {}
