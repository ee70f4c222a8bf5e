package dev.looplanes.ui.files;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * All of the window's state that must outlive it.
 *
 * @param title the example's title or the file's name; empty for a new program
 * @param file where the text is saved, if it has a place yet
 */
public record Draft(String text, String title, @Nullable Path file, boolean unsaved, Setup setup) {
  static final Draft BLANK = new Draft("", "", null, false, Setup.PLAIN);
}
