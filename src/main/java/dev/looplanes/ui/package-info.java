/** The desktop window, put together from a sub-package for each feature. */
@NullMarked
package dev.looplanes.ui;

import org.jspecify.annotations.NullMarked;
