/** Where everything on the stage goes, for a whole run and then for a step. */
@NullMarked
package dev.looplanes.scene.stage.layout;

import org.jspecify.annotations.NullMarked;
