/** Pages and slides, and a writer for each type of file. */
@NullMarked
package dev.looplanes.export;

import org.jspecify.annotations.NullMarked;
