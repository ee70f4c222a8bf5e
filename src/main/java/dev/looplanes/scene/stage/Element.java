package dev.looplanes.scene.stage;

import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Listing;
import java.util.List;

/**
 * A piece of the stage. The window makes a control of each, and an export draws their shapes.
 *
 * @param id the same at every step
 * @param shapes from the corner of its place, so that moving it changes only that
 */
public record Element(String id, Subject subject, Rect place, List<Shape> shapes) {
  /** The id of the loop's track, which lies under the phases. */
  public static final String TRACK = "track";

  /** What it stands for. */
  public sealed interface Subject {}

  /** The track, the marker or the arrow. */
  public record Scenery() implements Subject {}

  /** The words inside the track, or those on what runs next. */
  public record Remark(String description) implements Subject {}

  public record OfZone(Zone zone, String description) implements Subject {}

  public record OfChip(Zone zone, Chip chip, String description) implements Subject {}

  /** The count of a zone's chips that have no room. */
  public record Overflow(Zone zone, Listing<Chip> hidden, String description) implements Subject {}

  Element centredOn(Point centre) {
    return new Element(
        id,
        subject,
        place.moved(centre.x() - place.centre().x(), centre.y() - place.middle()),
        shapes);
  }
}
