/** The dialog that exports a picture: its choices, a preview, saving and copying. */
@NullMarked
package dev.looplanes.ui.export;

import org.jspecify.annotations.NullMarked;
