/** A program's other files: read-only, read on demand, and never outside the project's folder. */
@NullMarked
package dev.looplanes.folder;

import org.jspecify.annotations.NullMarked;
