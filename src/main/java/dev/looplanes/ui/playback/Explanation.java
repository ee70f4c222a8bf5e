package dev.looplanes.ui.playback;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Lane;
import org.jspecify.annotations.Nullable;

/**
 * What is said in place of the step's reason, until the cursor moves.
 *
 * @param lane the one whose colour it takes
 * @param code what to mark in the editor
 * @param subject the key of the chip or lane that it is about, or empty
 */
public record Explanation(
    String lead, String note, Sentence sentence, Lane lane, @Nullable Span code, String subject) {}
