package dev.looplanes.export;

import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.StageScene;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.scene.stage.layout.StageType;

/** The stage at one step, as the window draws it. */
final class Still {
  private static final double HEIGHT_ON_A_PAGE = 640;
  private static final double TEXT_ON_A_PAGE = 16;

  private final Sheet sheet;
  private final StageScene scene;
  private final int step;

  Still(Sheet sheet, Subject subject) {
    ShownRun run = subject.first();
    this.sheet = sheet;
    this.scene = new StageScene(run.trace(), subject.options().detail(), StageType.DESK, sheet);
    this.step = run.end() - 1;
  }

  /** For a full-length picture, which has all the height that it needs. */
  static Part onAPage(Sheet sheet, Subject subject) {
    Still still = new Still(sheet, subject);
    return place -> {
      double height =
          Math.max(
              HEIGHT_ON_A_PAGE, still.scene.leastHeight(place.width(), TEXT_ON_A_PAGE).orElse(0));
      return still.draw(place.corner(), StageRoom.amongText(place.width(), height, TEXT_ON_A_PAGE));
    };
  }

  /** Gives the y at which it ends. */
  double draw(Point corner, StageRoom room) {
    scene.within(room).frameAt(step, true).shapesAt(corner).forEach(sheet::add);
    return corner.y() + room.height();
  }
}
