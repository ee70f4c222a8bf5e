package dev.looplanes.scene.stage;

import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The picture of one step, in pixels. Later elements cover earlier ones.
 *
 * @param paths by id, the way along which an element's centre has come since the step before
 */
public record StageFrame(int step, List<Element> elements, Map<String, Polyline> paths) {
  /** A chip is in the air for this share of the time that play rests on its step. */
  public static final double SHARE_IN_FLIGHT = 0.45;

  /** The picture on the way here from another step's, at a time from 0 to 1. */
  public StageFrame comingFrom(StageFrame earlier, double time) {
    double share = time * time * (3 - 2 * time);
    Map<String, Point> starts = new HashMap<>();
    earlier.elements.forEach(element -> starts.put(element.id(), element.place().centre()));
    List<Element> moved = new ArrayList<>();
    for (Element element : elements) {
      Polyline path = step == earlier.step + 1 ? paths.get(element.id()) : null;
      Point start = element.subject() instanceof Element.OfChip ? starts.get(element.id()) : null;
      if (time < 1 && path != null) {
        moved.add(element.centredOn(path.at(share * path.length())));
      } else if (time < 1 && start != null && !start.equals(element.place().centre())) {
        moved.add(element.centredOn(start.towards(element.place().centre(), share)));
      } else {
        moved.add(element);
      }
    }
    return new StageFrame(step, moved, paths);
  }

  /** All its shapes, with the stage's corner at the given point. */
  public List<Shape> shapesAt(Point corner) {
    return elements.stream()
        .flatMap(
            element ->
                new Group(element.shapes(), 0)
                        .placed(element.place().moved(corner.x(), corner.y()).corner(), 1)
                        .shapes()
                        .stream())
        .toList();
  }
}
