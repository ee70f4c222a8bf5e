/** Lessons: their file format, the course that a folder of them makes, and marking a guess. */
@NullMarked
package dev.looplanes.lessons;

import org.jspecify.annotations.NullMarked;
