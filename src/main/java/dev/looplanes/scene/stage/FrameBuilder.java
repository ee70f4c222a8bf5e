package dev.looplanes.scene.stage;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.stage.layout.ChipPlaces;
import dev.looplanes.scene.stage.layout.Demand;
import dev.looplanes.scene.stage.layout.MoveArrow;
import dev.looplanes.scene.stage.layout.StageLayout;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.layout.ZoneBox;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.scene.stage.state.LoopStatus;
import dev.looplanes.scene.stage.state.Move;
import dev.looplanes.scene.stage.state.StageState;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Listing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Turns the state of one step into elements, on a layout. */
final class FrameBuilder {
  private static final String MARKER = "marker";
  private static final double MARKER_RADIUS = 8;
  private static final Rect NOWHERE = Rect.at(0, 0, 0, 0);

  /** Between a hint and anything else, which is reason enough to leave the hint out. */
  private static final double AROUND_A_HINT = 4;

  private final StageLayout layout;
  private final Track track;
  private final Sheet sheet;
  private final StageType type;
  private final Phrases words;
  private final StageState state;
  private final ChipPlaces places;
  private final ZonePainter zonePainter;
  private final ChipPainter chipPainter;
  private final List<Element> elements = new ArrayList<>();
  private final Map<String, Polyline> paths = new HashMap<>();

  FrameBuilder(
      StageLayout layout,
      Track track,
      Demand demand,
      Sheet sheet,
      StageType type,
      Phrases words,
      StageState state) {
    this.layout = layout;
    this.track = track;
    this.sheet = sheet;
    this.type = type;
    this.words = words;
    this.state = state;
    this.places = new ChipPlaces(layout, demand, state);
    this.zonePainter = new ZonePainter(sheet, type, words);
    this.chipPainter = new ChipPainter(sheet, type);
  }

  StageFrame build(int step) {
    LoopStatus loop = state.loop();
    Move move = state.move();
    Caption caption = Caption.of(loop, layout.plan().caption(), sheet, type);
    Optional<MoveArrow> arrow =
        Optional.ofNullable(move)
            .flatMap(one -> MoveArrow.of(one, places, layout.plan(), caption.place()));
    add("track", new Element.Scenery(), NOWHERE, () -> track.draw(sheet, loop));
    layout.plan().zones().forEach((zone, place) -> addZone(zone, place, arrow));
    add(
        "caption",
        new Element.Remark(loop.heading() + ", " + loop.remark()),
        caption.place(),
        () -> caption.draw(sheet));
    if (move != null) {
      arrow.ifPresent(one -> addArrow(move, one, caption.place()));
    }
    addMarker(loop);
    if (!state.next().text().isEmpty()) {
      Rect footer = layout.plan().footer();
      add(
          "next",
          new Element.Remark(words.text("chip.next") + ": " + state.next().text()),
          footer,
          () -> chipPainter.drawOutlook(state.next(), footer));
    }
    places.counted().forEach(this::addCount);
    // The chip that flies passes over all else.
    places.placed().stream().sorted(Comparator.comparing(this::hasMoved)).forEach(this::addChip);
    return new StageFrame(step, elements, paths);
  }

  private void addZone(Zone zone, Rect place, Optional<MoveArrow> arrow) {
    ZoneBox box = layout.zones().of(zone);
    Listing<Chip> held = state.in(zone);
    Rect title = layout.interiorOf(zone).title();
    boolean isActive = zone.equals(state.loop().stop()) || zone.equals(state.draining());
    String description =
        held.first().stream()
            .filter(chip -> chip.activity() != Chip.Activity.VACATED)
            .map(chip -> chip.description(words))
            .collect(Collectors.joining(", ", box.title() + ": ", ""))
            .strip();
    add(
        "zone " + zone.id(),
        new Element.OfZone(zone, description),
        place,
        () -> {
          if (zone.equals(Zone.STACK)) {
            zonePainter.drawStack(box, place, title, held.total() == 0);
          } else if (box.isStation()) {
            zonePainter.drawStation(box, place, isActive);
          } else {
            zonePainter.drawCard(box, place, title, isActive);
            zonePainter
                .placeOfHint(zone, place, title)
                .filter(hint -> isClear(hint.grown(AROUND_A_HINT), arrow))
                .ifPresent(hint -> zonePainter.drawHint(zone, hint));
          }
        });
  }

  private boolean isClear(Rect place, Optional<MoveArrow> arrow) {
    return !places.anyOverlaps(place) && arrow.stream().noneMatch(one -> one.touches(place));
  }

  private boolean hasMoved(ChipPlaces.Placed placed) {
    return state.move() != null && state.move().chip().equals(placed.chip().id());
  }

  private void addChip(ChipPlaces.Placed placed) {
    Chip chip = placed.chip();
    add(
        chip.id(),
        chip.activity() == Chip.Activity.VACATED
            ? new Element.Scenery()
            : new Element.OfChip(placed.zone(), chip, chip.description(words)),
        placed.place(),
        () -> chipPainter.draw(chip, placed.setting(), placed.place(), hasMoved(placed)));
  }

  private void addCount(ChipPlaces.Counted count) {
    Zone zone = count.zone();
    String text = layout.zones().of(zone).more(count.hidden().total());
    add(
        "more " + zone.id(),
        new Element.Overflow(zone, count.hidden(), text),
        count.place(),
        () -> chipPainter.drawOverflow(text, zone.lane(), count.place()));
  }

  private void addArrow(Move move, MoveArrow arrow, Rect caption) {
    Chip chip =
        state.chips().values().stream()
            .flatMap(chips -> chips.first().stream())
            .filter(one -> one.id().equals(move.chip()))
            .findFirst()
            .orElseThrow();
    ArrowPainter painter = new ArrowPainter(sheet, chip);
    add(
        "arrow",
        new Element.Scenery(),
        NOWHERE,
        () -> {
          if (move instanceof Move.Travel) {
            painter.drawTravel(arrow.way(), arrow.vacancy(), caption);
          } else {
            painter.draw(arrow.way(), 0);
          }
        });
    if (arrow.flight() != null) {
      addPath(move.chip(), arrow.flight());
    }
  }

  /** Hollow while the loop is not running. */
  private void addMarker(LoopStatus loop) {
    Palette palette = sheet.palette();
    Point at = track.markerAt(loop.stop());
    Rect place = Rect.at(at.x(), at.y(), 0, 0).grown(MARKER_RADIUS);
    boolean runs = loop.stop() != null;
    add(
        MARKER,
        new Element.Scenery(),
        place,
        () ->
            sheet.add(
                new Shape.Box(
                    place,
                    MARKER_RADIUS,
                    runs ? palette.text() : palette.page(),
                    Stroke.solid(runs ? palette.page() : palette.muted(), 2),
                    Shape.ALWAYS)));
    if (loop.hasMoved()) {
      addPath(MARKER, track.trail(loop));
    }
  }

  private void addPath(String id, Polyline path) {
    paths.put(id, new Polyline(path.points().stream().map(this::inPixels).toList()));
  }

  private Point inPixels(Point point) {
    return new Point(point.x() + StageLayout.MARGIN, point.y() + StageLayout.MARGIN)
        .scaled(layout.zoom());
  }

  /** It is drawn in the plan's coordinates. */
  private void add(String id, Element.Subject subject, Rect place, Runnable draw) {
    double zoom = layout.zoom();
    Group drawn =
        sheet
            .aside(
                unused -> {
                  draw.run();
                  return 0;
                },
                0,
                0)
            .placed(place.corner().scaled(-zoom), zoom);
    elements.add(
        new Element(
            id,
            subject,
            place.moved(StageLayout.MARGIN, StageLayout.MARGIN).scaled(zoom),
            drawn.shapes()));
  }
}
