/**
 * Questions put to a trace: what surrounds a step, what became of a callback, how two runs differ.
 */
@NullMarked
package dev.looplanes.analysis;

import org.jspecify.annotations.NullMarked;
