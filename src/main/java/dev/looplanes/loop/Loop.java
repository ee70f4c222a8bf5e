package dev.looplanes.loop;

import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Lane;
import org.jspecify.annotations.Nullable;

/** What a process's loop and a page's have in common. */
public interface Loop {
  ShortQueues queues();

  long iteration();

  @Nullable Lane phase();

  Backlog backlog();

  /** The lane of what the runtime prints outside any callback. */
  default Lane ownLane() {
    return Lane.PROCESS;
  }
}
