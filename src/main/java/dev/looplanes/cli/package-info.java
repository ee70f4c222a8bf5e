/** The entry point and the commands. */
@NullMarked
package dev.looplanes.cli;

import org.jspecify.annotations.NullMarked;
