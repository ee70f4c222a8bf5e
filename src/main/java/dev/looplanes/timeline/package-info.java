/** A trace laid out as shapes, with no toolkit, and painters for PNG and SVG. */
@NullMarked
package dev.looplanes.timeline;

import org.jspecify.annotations.NullMarked;
