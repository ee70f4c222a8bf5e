package dev.looplanes.ui.files;

import dev.looplanes.js.syntax.ModuleSystem;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * All of the window's state that must outlive it.
 *
 * @param title the example's title or the file's name; empty for a new program
 * @param file where the text is saved, if it has a place yet
 * @param moduleSystem absent unless the user chose one
 */
public record Draft(
    String text,
    String title,
    @Nullable Path file,
    boolean unsaved,
    @Nullable ModuleSystem moduleSystem) {
  static final Draft BLANK = new Draft("", "", null, false, null);
}
