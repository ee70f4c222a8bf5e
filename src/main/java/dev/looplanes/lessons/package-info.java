/** The catalogue of example programs. */
@NullMarked
package dev.looplanes.lessons;

import org.jspecify.annotations.NullMarked;
