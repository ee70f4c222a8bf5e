/** What the stage says at one step: its zones, their chips, and the move. */
@NullMarked
package dev.looplanes.scene.stage.state;

import org.jspecify.annotations.NullMarked;
