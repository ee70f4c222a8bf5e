/** What every feature shares: words, theme, icons and keys. */
@NullMarked
package dev.looplanes.ui.common;

import org.jspecify.annotations.NullMarked;
