/** The bar at the top: examples, files, settings and export. */
@NullMarked
package dev.looplanes.ui.toolbar;

import org.jspecify.annotations.NullMarked;
