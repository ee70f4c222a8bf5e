package dev.looplanes.ui.export;

import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.ui.files.Exportable;

/**
 * What the window shows as the dialog opens.
 *
 * @param step the cursor's, from 1
 */
public record Showing(
    Exportable content, String title, int step, Palette palette, Axis axis, StageDetail detail) {}
