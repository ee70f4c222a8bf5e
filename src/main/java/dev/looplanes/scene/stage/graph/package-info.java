/**
 * The promise graph of a run: its nodes, what each says at a step, and the cell that each keeps.
 */
@NullMarked
package dev.looplanes.scene.stage.graph;

import org.jspecify.annotations.NullMarked;
