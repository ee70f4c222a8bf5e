/** Counts a run's work and memory. */
@NullMarked
package dev.looplanes.js.vm.meter;

import org.jspecify.annotations.NullMarked;
