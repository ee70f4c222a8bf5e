package dev.looplanes.lessons;

import dev.looplanes.js.syntax.Source;

/**
 * A lesson's "now try this".
 *
 * @param notice what to look at afterwards
 * @param program the lesson's program with the change made
 * @param needs the lesson's settings with the change made
 */
public record Experiment(Prose words, Prose notice, Source program, Needs needs) {}
