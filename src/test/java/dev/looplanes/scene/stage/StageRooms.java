package dev.looplanes.scene.stage;

import dev.looplanes.scene.stage.layout.StageRoom;

/** The least that the stage gets on a screen of 1280×720, under a title bar at the desk. */
public final class StageRooms {
  public static final StageRoom DESK = StageRoom.amongText(675, 380, 13.5);
  public static final StageRoom PROJECTOR = StageRoom.amongText(650, 485, 18);

  private StageRooms() {}
}
