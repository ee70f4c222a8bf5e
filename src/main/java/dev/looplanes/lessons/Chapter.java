package dev.looplanes.lessons;

import java.util.List;

/** Lessons that belong together, in order. */
public record Chapter(Prose name, List<Lesson> lessons) {}
