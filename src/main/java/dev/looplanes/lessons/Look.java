package dev.looplanes.lessons;

import dev.looplanes.trace.Lane;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of the window that a stop points at. */
public sealed interface Look {
  /** As a lesson writes it. */
  String id();

  default boolean isOnTheStage() {
    return this != Area.NOWHERE
        && this != Area.CODE
        && this != Area.CONSOLE
        && this != Area.TIMELINE;
  }

  /** All but a lane. */
  enum Area implements Look {
    NOWHERE,
    CODE,
    CONSOLE,
    TIMELINE,
    STACK,
    LOOP,
    PROMISES,
    POOL,
    HANDLES,
    MACROTASKS,
    OUTSIDE;

    @Override
    public String id() {
      return idOf(this);
    }
  }

  /** In the simple view, the zone that stands for it. */
  record AtLane(Lane lane) implements Look {
    @Override
    public String id() {
      return lane == Lane.MICROTASK ? "microtasks" : idOf(lane);
    }
  }

  static Stream<Look> all() {
    return Stream.concat(
        Arrays.stream(Area.values()),
        Arrays.stream(Lane.values())
            .filter(lane -> lane.role() != Lane.Role.NO_QUEUE)
            .map(AtLane::new));
  }

  /** Whatever its case, its hyphens and a final s. */
  static Optional<Look> named(String name) {
    return all()
        .filter(look -> look.id().equals(name))
        .findFirst()
        .or(() -> all().filter(look -> loose(look.id()).equals(loose(name))).findFirst());
  }

  private static String loose(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]|s$", "");
  }

  private static String idOf(Enum<?> member) {
    return member.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
