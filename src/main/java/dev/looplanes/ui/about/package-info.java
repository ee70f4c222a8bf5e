/** The product's name, version and icon, and the licences of what it is built on. */
@NullMarked
package dev.looplanes.ui.about;

import org.jspecify.annotations.NullMarked;
