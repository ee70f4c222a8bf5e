/** A prepared lecture: its stops, the way through it, and the form that edits a lesson. */
@NullMarked
package dev.looplanes.ui.lecture;

import org.jspecify.annotations.NullMarked;
