package dev.looplanes.scene.stage;

import static java.util.Objects.requireNonNull;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Polyline;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.stage.graph.GraphNode;
import dev.looplanes.scene.stage.layout.ChipPlaces;
import dev.looplanes.scene.stage.layout.Demand;
import dev.looplanes.scene.stage.layout.GraphBox;
import dev.looplanes.scene.stage.layout.GraphPlaces;
import dev.looplanes.scene.stage.layout.MoveArrow;
import dev.looplanes.scene.stage.layout.StageLayout;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.layout.ZoneBox;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.scene.stage.state.LoopStatus;
import dev.looplanes.scene.stage.state.Move;
import dev.looplanes.scene.stage.state.StageState;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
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
  private final int step;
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
      StageState state,
      int step) {
    this.step = step;
    this.layout = layout;
    this.track = track;
    this.sheet = sheet;
    this.type = type;
    this.words = words;
    this.state = state;
    this.places = new ChipPlaces(layout, demand, state, step);
    this.zonePainter = new ZonePainter(sheet, type, words);
    this.chipPainter = new ChipPainter(sheet, type);
  }

  StageFrame build() {
    LoopStatus loop = state.loop();
    Move move = state.move();
    Caption caption = Caption.of(loop, layout.plan().caption(), sheet, type);
    Optional<MoveArrow> arrow =
        Optional.ofNullable(move)
            .flatMap(one -> MoveArrow.of(one, places, layout.plan(), caption.place()));
    add(Element.TRACK, new Element.Scenery(), NOWHERE, () -> track.draw(sheet, loop));
    layout.interiors().keySet().forEach(zone -> addZone(zone, layout.plan().placeOf(zone), arrow));
    places.graph().ifPresent(graph -> addGraph(graph, arrow));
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
            zonePainter.drawCard(zone, place, title, isActive);
            zonePainter
                .placeOfHint(zone, place, title)
                .filter(hint -> isClear(hint.grown(AROUND_A_HINT), arrow))
                .ifPresent(hint -> zonePainter.drawHint(zone, hint));
          }
        });
  }

  private void addGraph(GraphPlaces graph, Optional<MoveArrow> arrow) {
    GraphPainter painter = new GraphPainter(sheet, type);
    GraphBox.Placed box = requireNonNull(layout.graph());
    Rect place = layout.plan().placeOf(Zone.PROMISES);
    String description =
        graph.spots().stream()
            .map(spot -> spot.says().chip().description(words))
            .collect(Collectors.joining(", ", Zone.PROMISES.title(words) + ": ", ""))
            .strip();
    add(
        "zone " + Zone.PROMISES.id(),
        new Element.OfZone(Zone.PROMISES, description),
        place,
        () -> {
          zonePainter.drawCard(Zone.PROMISES, place, box.title(), false);
          if (graph.spots().isEmpty() && graph.count().isEmpty()) {
            zonePainter
                .placeOfHint(Zone.PROMISES, place, box.title())
                .filter(hint -> isClear(hint.grown(AROUND_A_HINT), arrow))
                .ifPresent(hint -> zonePainter.drawHint(Zone.PROMISES, hint));
          }
          graph.lines().forEach(painter::drawEdge);
        });
    GraphNode reached =
        state.move() instanceof Move.Reach reach
            ? box.graph().nodeOf(reach.promise()).orElse(null)
            : null;
    for (GraphPlaces.Spot spot : graph.spots()) {
      Chip chip = spot.says().chip();
      add(
          chip.id(),
          new Element.OfChip(Zone.PROMISES, chip, chip.description(words)),
          spot.place(),
          () -> painter.drawNode(spot.says(), spot.place(), spot.node().equals(reached)));
      Chip settler = spot.says().settler();
      Rect tag = spot.tag();
      if (settler != null && tag != null) {
        add(
            settler.id(),
            new Element.OfChip(
                Zone.PROMISES,
                settler,
                words.text("settler.description", settler.label(), chip.label())),
            tag,
            () -> painter.drawSettler(settler, tag));
      }
    }
  }

  private boolean isClear(Rect place, Optional<MoveArrow> arrow) {
    return !places.anyOverlaps(place) && arrow.stream().noneMatch(one -> one.touches(place));
  }

  private boolean hasMoved(ChipPlaces.Placed placed) {
    return state.move() != null
        && !(state.move() instanceof Move.Reach)
        && state.move().chip().equals(placed.chip().id());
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
    String text = words.text("stage.more", count.hidden().total());
    add(
        "more " + zone.id(),
        new Element.Overflow(zone, count.hidden(), text),
        count.place(),
        () -> chipPainter.drawOverflow(text, zone.lane(), count.place()));
  }

  private void addArrow(Move move, MoveArrow arrow, Rect caption) {
    ArrowPainter painter = new ArrowPainter(sheet, colourOf(move));
    add(
        "arrow",
        new Element.Scenery(),
        NOWHERE,
        () -> {
          if (move instanceof Move.Push || move instanceof Move.Pop) {
            painter.draw(arrow.way(), 0);
          } else {
            painter.drawTravel(arrow.way(), arrow.vacancy(), caption);
          }
        });
    if (arrow.flight() != null) {
      addPath(move.chip(), arrow.flight());
    }
  }

  /** That of the chip which moved, or of the promise's outcome. */
  private Colour colourOf(Move move) {
    Palette palette = sheet.palette();
    if (move instanceof Move.Release release) {
      return colourOfPromise(release.promise());
    }
    if (move instanceof Move.Reach reach) {
      return colourOfPromise(reach.promise());
    }
    Chip chip =
        state.chips().values().stream()
            .flatMap(chips -> chips.first().stream())
            .filter(one -> one.id().equals(move.chip()))
            .findFirst()
            .orElseThrow();
    return chip.activity() == Chip.Activity.GONE ? palette.muted() : palette.of(chip.lane());
  }

  private Colour colourOfPromise(int promise) {
    return requireNonNull(layout.graph()).graph().isRejectedAt(promise, step)
        ? sheet.palette().error()
        : sheet.palette().of(Lane.MICROTASK);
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
