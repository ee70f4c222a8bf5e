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
 * @param more the way on to a fuller answer, if there is one
 */
public record Explanation(
    String lead,
    String note,
    Sentence sentence,
    Lane lane,
    @Nullable Span code,
    String subject,
    @Nullable More more) {
  /** A button's name, and what it does. */
  public record More(String name, Runnable action) {}

  public Explanation(
      String lead, String note, Sentence sentence, Lane lane, @Nullable Span code, String subject) {
    this(lead, note, sentence, lane, code, subject, null);
  }
}
