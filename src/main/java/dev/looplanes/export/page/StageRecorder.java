package dev.looplanes.export.page;

import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.stage.Element;
import dev.looplanes.scene.stage.StageFrame;
import dev.looplanes.scene.stage.StageScene;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Records one run's stage, for every screen. */
final class StageRecorder {
  private static final int POINTS_OF_A_FLIGHT = 16;

  /** A room that is too narrow for the stage grows by this until it is not. */
  private static final double WIDENING = 1.1;

  private record Laid(StageRoom room, StageScene.Sized light, StageScene.Sized dark) {}

  private final SharedValues shared;
  private final ShapeRecorder shapes;
  private final List<Laid> screens = new ArrayList<>();

  StageRecorder(
      Trace trace, StageDetail detail, Sheets sheets, SharedValues shared, ShapeRecorder shapes) {
    this.shared = shared;
    this.shapes = shapes;
    StageScene light = new StageScene(trace, detail, StageType.DESK, sheets.in(Palette.LIGHT));
    StageScene dark = new StageScene(trace, detail, StageType.DESK, sheets.in(Palette.DARK));
    for (Screen screen : Screen.values()) {
      StageRoom room = roomOn(screen, light);
      screens.add(new Laid(room, light.within(room), dark.within(room)));
    }
  }

  private static StageRoom roomOn(Screen screen, StageScene scene) {
    double width = screen.stageWidth;
    while (scene.leastHeight(width, screen.textSize).isEmpty()
        && width < 2 * Screen.WIDE.stageWidth) {
      width *= WIDENING;
    }
    double height =
        Math.max(screen.lowestStage, scene.leastHeight(width, screen.textSize).orElse(0));
    return StageRoom.amongText(width, Math.ceil(height), screen.textSize);
  }

  /** The width and the height on each screen. */
  Json sizes() {
    return Json.array(
        screens.stream()
            .map(laid -> Json.array(Json.of(laid.room.width()), Json.of(laid.room.height()))));
  }

  /** The player's {@code Step} fields for the stage. */
  Map<String, Json> at(int step) {
    List<StageFrame> frames = screens.stream().map(laid -> laid.light.frameAt(step, true)).toList();
    return Map.of(
        "stage",
        Json.array(
            IntStream.range(0, screens.size())
                .mapToObj(i -> record(frames.get(i), screens.get(i).dark.frameAt(step, true)))),
        "spoken",
        Json.array(
            frames.get(0).elements().stream()
                .flatMap(StageRecorder::spoken)
                .map(text -> shared.share(Json.of(text)))));
  }

  /** A zone's description has its chips. */
  private static Stream<String> spoken(Element element) {
    if (element.subject() instanceof Element.OfZone zone) {
      return Stream.of(zone.description());
    }
    return element.subject() instanceof Element.Remark remark
        ? Stream.of(remark.description())
        : Stream.empty();
  }

  private Json record(StageFrame light, StageFrame dark) {
    return Json.array(
        IntStream.range(0, light.elements().size())
            .mapToObj(
                i -> {
                  Element element = light.elements().get(i);
                  return record(element, dark.elements().get(i), light.paths().get(element.id()));
                }));
  }

  private Json record(Element element, Element dark, @Nullable Polyline path) {
    Point centre = element.place().centre();
    return shared.share(
        Json.array(
            shapes.record(element.shapes(), dark.shapes()),
            Json.of(element.place().left()),
            Json.of(element.place().top()),
            element.subject() instanceof Element.OfChip
                ? shared.share(Json.of(element.id()))
                : Json.of(-1),
            Json.array(path == null ? Stream.empty() : flight(path, centre))));
  }

  /** Evenly spaced, and as offsets from where it comes to rest. */
  private static Stream<Json> flight(Polyline path, Point rest) {
    return IntStream.range(0, POINTS_OF_A_FLIGHT)
        .mapToObj(i -> path.at(path.length() * i / POINTS_OF_A_FLIGHT))
        .map(point -> Json.array(Json.of(point.x() - rest.x()), Json.of(point.y() - rest.y())));
  }
}
