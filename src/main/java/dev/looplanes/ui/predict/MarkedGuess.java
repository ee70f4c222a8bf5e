package dev.looplanes.ui.predict;

import dev.looplanes.js.syntax.Source;
import java.util.List;

/**
 * An order that was handed in, and how it fared.
 *
 * @param cards the printed lines, in the order that was guessed
 * @param isRuledOut whether it is known to be wrong. One that is neither may be possible
 */
public record MarkedGuess(
    Source program, List<String> cards, boolean isRight, boolean isRuledOut) {}
