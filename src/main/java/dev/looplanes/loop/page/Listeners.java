package dev.looplanes.loop.page;

import dev.looplanes.trace.recording.Purpose;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** The callbacks that an event reaches. Each is found only once the one before has run. */
public interface Listeners {
  /** One of them. */
  record Listener(Purpose purpose, Runnable action) {}

  Optional<Listener> next();

  static Listeners only(Purpose purpose, Runnable action) {
    Deque<Listener> left = new ArrayDeque<>(List.of(new Listener(purpose, action)));
    return () -> Optional.ofNullable(left.poll());
  }
}
