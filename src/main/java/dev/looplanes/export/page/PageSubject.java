package dev.looplanes.export.page;

import dev.looplanes.analysis.Variants;
import dev.looplanes.export.LessonWords;

/** What a page is of. */
public record PageSubject(String title, LessonWords lesson, Variants runs) {}
