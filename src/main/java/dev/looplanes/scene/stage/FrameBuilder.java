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
import dev.looplanes.trace.Listing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the state of one step into elements, on a layout. */
final class FrameBuilder {
  private static final String MARKER = "marker";
  private static final double MARKER_RADIUS = 8;
  private static final double ARROW_THICKNESS = 3;
  private static final double ARROWHEAD = 10;
  private static final double LONGEST_DROP = 34;

  private final StageLayout layout;
  private final Track track;
  private final Demand demand;
  private final Sheet sheet;
  private final Phrases words;
  private final StageState state;
  private final ZonePainter zonePainter;
  private final ChipPainter chipPainter;
  private final List<Element> scenery = new ArrayList<>();
  private final List<Element> chips = new ArrayList<>();
  private final List<Rect> obstacles = new ArrayList<>();
  private final Map<String, Polyline> paths = new HashMap<>();

  /** By chip, in the plan's units. One that has no room ends at its zone's count. */
  private final Map<String, Router.End> ends = new HashMap<>();

  private final Map<String, Chip> chipsById = new HashMap<>();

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
    this.demand = demand;
    this.sheet = sheet;
    this.words = words;
    this.state = state;
    this.zonePainter = new ZonePainter(sheet, type, words);
    this.chipPainter = new ChipPainter(sheet, type);
  }

  StageFrame build(int step) {
    LoopStatus loop = state.loop();
    scenery.add(overlay("track", () -> track.draw(sheet, loop)));
    layout.plan().zones().forEach(this::addZone);
    Rect caption = layout.plan().caption();
    scenery.add(
        element(
            "caption",
            new Element.Caption(loop.heading() + ", " + loop.remark()),
            caption,
            own ->
                obstacles.add(
                    zonePainter.drawCaption(loop, own).moved(caption.left(), caption.top()))));
    Move move = state.move();
    if (move != null) {
      addArrow(move);
    }
    addMarker(loop);
    // The chip that flies passes over all else.
    chips.sort(Comparator.comparing(chip -> move != null && chip.id().equals(move.chip())));
    return new StageFrame(step, Stream.concat(scenery.stream(), chips.stream()).toList(), paths);
  }

  private void addZone(Zone zone, Rect place) {
    ZoneBox box = layout.zones().of(zone);
    Listing<Chip> held = state.in(zone);
    boolean isActive = zone.equals(state.loop().stop()) || zone.equals(state.draining());
    ZoneBox.Interior interior = box.interior(place.width(), place.height());
    ZoneBox.Slots slots =
        box.place(demand.crowdOf(zone, box.isStation() ? Listing.empty() : held), interior.chips());
    List<Rect> taken = new ArrayList<>(slots.chips().stream().map(ZoneBox.Slot::place).toList());
    Optional.ofNullable(slots.more()).ifPresent(taken::add);
    String description =
        held.first().stream()
            .map(chip -> chip.description(words))
            .collect(Collectors.joining(", ", box.title() + ": ", ""))
            .strip();
    scenery.add(
        element(
            "zone " + zone.id(),
            new Element.OfZone(zone, description),
            place,
            own -> {
              if (zone.equals(Zone.STACK)) {
                zonePainter.drawStack(box, own, interior.title(), held.total() == 0);
              } else if (box.isStation()) {
                zonePainter.drawStation(box, own, isActive);
              } else {
                zonePainter.drawCard(box, own, interior.title(), isActive);
                zonePainter.drawHint(zone, own, interior.title(), taken).ifPresent(taken::add);
              }
            }));
    taken.add(interior.title());
    obstacles.add(place);
    addChips(
        box,
        place,
        slots,
        taken.stream().map(rect -> rect.moved(place.left(), place.top())).toList());
  }

  /** What is taken begins with the places of the chips, and then that of their count. */
  private void addChips(ZoneBox box, Rect zonePlace, ZoneBox.Slots slots, List<Rect> taken) {
    Zone zone = box.zone();
    Listing<Chip> held = state.in(zone);
    int shown = slots.chips().size();
    for (int i = 0; i < held.first().size() && (i < shown || slots.more() != null); i++) {
      Chip chip = held.first().get(i);
      Rect place = taken.get(Math.min(i, shown));
      chipsById.put(chip.id(), chip);
      ends.put(
          chip.id(),
          new Router.End(
              place,
              zone,
              zonePlace,
              taken.stream().filter(other -> !other.equals(place)).toList()));
      if (i < shown) {
        ChipSizes.Setting setting = slots.chips().get(i).setting();
        boolean hasMoved = state.move() != null && state.move().chip().equals(chip.id());
        chips.add(
            element(
                chip.id(),
                new Element.OfChip(zone, chip, chip.description(words)),
                place,
                own -> chipPainter.draw(chip, setting, own, hasMoved)));
      }
    }
    if (slots.more() != null) {
      Listing<Chip> hidden =
          new Listing<>(held.first().subList(shown, held.first().size()), held.total() - shown);
      String text = box.more(hidden.total());
      chips.add(
          element(
              "more " + zone.id(),
              new Element.Overflow(zone, hidden, text),
              taken.get(shown),
              own -> chipPainter.drawOverflow(text, zone.lane(), own)));
    }
  }

  private void addArrow(Move move) {
    Router.End to = ends.get(move.chip());
    Chip chip = chipsById.get(move.chip());
    if (to == null || chip == null || move instanceof Move.InPlace) {
      return;
    }
    Point centre = to.chip().centre();
    Colour colour =
        chip.activity() == Chip.Activity.GONE
            ? sheet.palette().muted()
            : sheet.palette().of(chip.lane());
    if (move instanceof Move.Travel travel) {
      Rect zone = requireNonNull(layout.plan().zones().get(travel.from()));
      Router.End from =
          ends.getOrDefault(travel.source(), new Router.End(zone, travel.from(), zone, List.of()));
      new Router(obstacles, layout.plan().track())
          .route(from, to)
          .ifPresent(
              way -> {
                drawArrow(way, colour);
                addPath(
                    move.chip(),
                    Stream.concat(
                            way.points().stream().limit(way.points().size() - 1L),
                            Stream.of(centre))
                        .toList());
              });
      return;
    }
    Point edge = new Point(centre.x(), to.chip().top() - 1);
    Point above =
        new Point(centre.x(), Math.max(to.zone().top() + ZoneBox.HEADER, edge.y() - LONGEST_DROP));
    if (to.inTheWay().stream().noneMatch(other -> other.isCrossedBy(above, edge))) {
      drawArrow(
          new Polyline(move instanceof Move.Push ? List.of(above, edge) : List.of(edge, above)),
          colour);
    }
    if (move instanceof Move.Push) {
      addPath(move.chip(), List.of(above, centre));
    }
  }

  private void drawArrow(Polyline way, Colour colour) {
    Polyline shaft = way.between(0, way.length() - ARROWHEAD + 1).rounded(ARROWHEAD);
    scenery.add(
        overlay(
            "arrow",
            () ->
                sheet.add(
                    new Shape.Arrow(
                        new Shape.Line(shaft.points(), colour, ARROW_THICKNESS, Shape.ALWAYS),
                        way.arrowhead(way.length(), ARROWHEAD, 13)))));
  }

  /** Hollow while the loop is not running. */
  private void addMarker(LoopStatus loop) {
    Palette palette = sheet.palette();
    Point at = track.markerAt(loop.stop());
    Rect place = Rect.at(at.x(), at.y(), 0, 0).grown(MARKER_RADIUS);
    boolean runs = loop.stop() != null;
    scenery.add(
        element(
            MARKER,
            new Element.Scenery(),
            place,
            own ->
                sheet.add(
                    new Shape.Box(
                        own,
                        MARKER_RADIUS,
                        runs ? palette.text() : palette.page(),
                        Stroke.solid(runs ? palette.page() : palette.muted(), 2),
                        Shape.ALWAYS))));
    if (loop.hasMoved()) {
      addPath(MARKER, track.trail(loop).points());
    }
  }

  private void addPath(String id, List<Point> points) {
    paths.put(id, new Polyline(points.stream().map(this::inPixels).toList()));
  }

  private Point inPixels(Point point) {
    return new Point(point.x() + StageLayout.MARGIN, point.y() + StageLayout.MARGIN)
        .scaled(layout.zoom());
  }

  /** Drawn in the plan's own coordinates. */
  private Element overlay(String id, Runnable draw) {
    return element(id, new Element.Scenery(), Rect.at(0, 0, 0, 0), own -> draw.run());
  }

  /** It is drawn in a place of its size at the origin. */
  private Element element(String id, Element.Subject subject, Rect place, Consumer<Rect> draw) {
    Group drawn =
        sheet.aside(
            own -> {
              draw.accept(own);
              return own.bottom();
            },
            place.width(),
            place.height());
    return new Element(
        id,
        subject,
        place.moved(StageLayout.MARGIN, StageLayout.MARGIN).scaled(layout.zoom()),
        drawn.placed(new Point(0, 0), layout.zoom()).shapes());
  }
}
