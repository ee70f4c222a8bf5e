package dev.looplanes.ui.lessons;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A line of the exported results, in the user's language.
 *
 * @param lesson its id, which is never a path of this machine
 */
public record ResultRow(
    String lesson,
    String chapter,
    String title,
    String result,
    int tries,
    @Nullable LocalDate date) {}
