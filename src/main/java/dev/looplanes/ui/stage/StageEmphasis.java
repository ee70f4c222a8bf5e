package dev.looplanes.ui.stage;

import dev.looplanes.lessons.Look;
import dev.looplanes.scene.stage.Element;
import dev.looplanes.scene.stage.StageFrame;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a frame's elements stand out at a stop, in either view of the stage. */
final class StageEmphasis {
  private final StageFrame frame;
  private final @Nullable Look look;
  private final List<Zone> zones;
  private final Set<Zone> outlined;

  /**
   * @param look absent between stops
   */
  StageEmphasis(StageFrame frame, @Nullable Look look) {
    this.frame = frame;
    this.look = look;
    zones = subjects(Element.OfZone.class).map(Element.OfZone::zone).toList();
    outlined =
        look == null || !look.isOnTheStage()
            ? Set.of()
            : zones.stream()
                .filter(
                    zones.contains(Zone.MACROTASKS) ? inTheSimpleView(look) : inTheFullView(look))
                .collect(Collectors.toSet());
  }

  boolean outlines(Element element) {
    return element.subject() instanceof Element.OfZone own && outlined.contains(own.zone());
  }

  /** What has just moved is never dimmed, nor is a stage that lacks the part looked at. */
  boolean dims(Element element) {
    if (look == null || look == Look.Area.NOWHERE || (look.isOnTheStage() && outlined.isEmpty())) {
      return false;
    }
    if (!look.isOnTheStage()) {
      return true;
    }
    Element.Subject subject = element.subject();
    if (subject instanceof Element.OfZone own) {
      return !outlined.contains(own.zone());
    }
    if (subject instanceof Element.OfChip chip) {
      return !outlined.contains(chip.zone()) && !frame.paths().containsKey(element.id());
    }
    if (subject instanceof Element.Overflow more) {
      return !outlined.contains(more.zone());
    }
    return subject instanceof Element.Remark || element.id().equals(Element.TRACK);
  }

  private Predicate<Zone> inTheSimpleView(Look wanted) {
    if (wanted instanceof Look.AtLane at) {
      Lane lane = at.lane();
      return (lane.isShortQueue()
              ? Zone.MICROTASKS
              : lane.isPhase() && !onlyWaits(lane) ? Zone.MACROTASKS : Zone.OUTSIDE)
          ::equals;
    }
    return (wanted == Look.Area.STACK
            ? Zone.STACK
            : wanted == Look.Area.LOOP || wanted == Look.Area.MACROTASKS
                ? Zone.MACROTASKS
                : Zone.OUTSIDE)
        ::equals;
  }

  /** The simple view shows a phase's callback outside until it is ready. */
  private boolean onlyWaits(Lane lane) {
    Set<Zone> homes =
        subjects(Element.OfChip.class)
            .filter(chip -> chip.chip().lane() == lane)
            .map(Element.OfChip::zone)
            .collect(Collectors.toSet());
    return homes.contains(Zone.OUTSIDE)
        && !homes.contains(Zone.MACROTASKS)
        && !hasJustStarted(lane);
  }

  /** Whether a callback has come from that lane to the stack in this step. */
  private boolean hasJustStarted(Lane lane) {
    return frame.elements().stream()
        .filter(element -> frame.paths().containsKey(element.id()))
        .anyMatch(
            element ->
                element.subject() instanceof Element.OfChip own
                    && own.zone().equals(Zone.STACK)
                    && own.chip().number() > 0
                    && own.chip().lane() == lane);
  }

  private Predicate<Zone> inTheFullView(Look wanted) {
    if (wanted instanceof Look.AtLane at) {
      return Zone.of(at.lane())::equals;
    }
    Predicate<Zone> isPhase = zone -> zone.role() == Lane.Role.PHASE;
    return switch ((Look.Area) wanted) {
      case STACK -> Zone.STACK::equals;
      case LOOP -> isPhase;
      case PROMISES -> Zone.PROMISES::equals;
      case POOL -> Set.of(Zone.POOL, Zone.POOL_QUEUE)::contains;
      case HANDLES -> Zone.HANDLES::equals;
      case MACROTASKS ->
          narrowed(
              isPhase.and(
                  zone -> hasJustStarted(zone.lane()) || holds(zone, Chip.Activity.READY::equals)),
              isPhase);
      case OUTSIDE -> {
        Predicate<Zone> isOutside = zone -> zone.role() == Lane.Role.OUTSIDE;
        yield narrowed(
            isOutside
                .and(zone -> holds(zone, activity -> activity != Chip.Activity.FREE))
                .or(isPhase.and(zone -> holds(zone, Chip.Activity.WAITING::equals))),
            isOutside);
      }
      case NOWHERE, CODE, CONSOLE, TIMELINE -> zone -> false;
    };
  }

  private Predicate<Zone> narrowed(Predicate<Zone> few, Predicate<Zone> otherwise) {
    return zones.stream().anyMatch(few) ? few : otherwise;
  }

  private boolean holds(Zone zone, Predicate<Chip.Activity> fits) {
    return subjects(Element.OfChip.class)
        .anyMatch(chip -> chip.zone().equals(zone) && fits.test(chip.chip().activity()));
  }

  private <S extends Element.Subject> Stream<S> subjects(Class<S> kind) {
    return frame.elements().stream().map(Element::subject).filter(kind::isInstance).map(kind::cast);
  }
}
