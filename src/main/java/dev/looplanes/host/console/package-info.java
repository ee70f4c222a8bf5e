/** The console object, and values as text the way Node prints them. */
@NullMarked
package dev.looplanes.host.console;

import org.jspecify.annotations.NullMarked;
