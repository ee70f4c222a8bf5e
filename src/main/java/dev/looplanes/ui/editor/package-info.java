/** The code editor and the marks that a run puts on it. */
@NullMarked
package dev.looplanes.ui.editor;

import org.jspecify.annotations.NullMarked;
