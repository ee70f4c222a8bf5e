package dev.looplanes.ui;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextMeasure;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.stage.StageFrame;
import dev.looplanes.scene.stage.StageScene;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.scene.timeline.Strip;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Trace;
import java.util.Locale;

/**
 * Plays the first lesson to nobody, on another core while the toolkit starts. The window's first
 * run, picture and play then find their code loaded and compiled.
 */
final class WarmUp {
  private WarmUp() {}

  static void run(Simulator simulator) {
    Lesson lesson = Course.bundled().lessons().get(0);
    Trace trace = simulator.run(lesson.program(), lesson.needs().settings(), progress -> {});
    Narrator narrator = new Narrator(Locale.getDefault());
    TextMeasure roughly = (text, style) -> text.length() * style.size() / 2;
    StageScene.Sized stage =
        new StageScene(
                trace,
                StageDetail.FULL,
                StageType.DESK,
                new Sheet(narrator, Palette.LIGHT, new Typesetter(roughly)))
            .within(StageRoom.amongText(1000, 600, 20));
    Strip.layOut(
        trace,
        Mark.NONE,
        new Strip.Viewport(1000, 200, 1, false),
        narrator,
        Palette.LIGHT,
        roughly);
    StageFrame before = stage.frameAt(0, true);
    for (int step = 1; step < trace.steps().size(); step++) {
      narrator.reason(trace, step);
      before = stage.frameAt(step, true).comingFrom(before, 0.5);
    }
  }
}
