package dev.looplanes.export;

import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.StageFrame;

/** The body of a slide that shows one step. Every step of a run has the same layout. */
final class StillSlide {
  private final Sheet sheet;
  private final Point corner;
  private final Group around;
  private final StageFrame stage;

  StillSlide(Subject subject, Sheet sheet) {
    this(subject, sheet, Still.of(sheet, subject).onASlide(subject));
  }

  StillSlide(Subject subject, Sheet sheet, StillLayout layout) {
    this.sheet = sheet;
    this.corner = layout.stageCorner();
    this.around = layout.aroundTheStage(subject);
    this.stage = layout.stageAt(subject.first().end());
  }

  StageFrame stage() {
    return stage;
  }

  Group body() {
    return bodyWith(stage);
  }

  /** With another picture of the stage, such as one on the way to this step. */
  Group bodyWith(StageFrame shown) {
    return Slide.body(
        sheet,
        place -> {
          around.shapes().forEach(sheet::add);
          shown.shapesAt(corner).forEach(sheet::add);
          return around.height();
        },
        1);
  }
}
