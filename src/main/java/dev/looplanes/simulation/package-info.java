/** The one door into the engine: a program and its settings give a trace. */
@NullMarked
package dev.looplanes.simulation;

import org.jspecify.annotations.NullMarked;
