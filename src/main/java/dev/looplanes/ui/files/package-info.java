/** The program being edited, its file, and the draft that outlives the window. */
@NullMarked
package dev.looplanes.ui.files;

import org.jspecify.annotations.NullMarked;
