package dev.looplanes.trace;

/** A variable of the function on top of the stack, with a short preview of its value. */
public record Variable(String name, String value) {}
