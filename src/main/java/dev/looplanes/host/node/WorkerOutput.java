package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.loop.Handles;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A worker's standard output or error, which its parent prints. One write is sent at a time: the
 * rest are held until the worker's own loop has seen the parent's acknowledgement.
 */
final class WorkerOutput {
  private static final long ACKNOWLEDGING = 200_000;

  private final Engine worker;
  private final Engine parent;
  private final Mailbox outbox;
  private final String stream;
  private final List<String> held = new ArrayList<>();
  private Handles.@Nullable Open unacknowledged;

  WorkerOutput(Engine worker, Engine parent, Mailbox outbox, Output.Channel channel) {
    this.worker = worker;
    this.parent = parent;
    this.outbox = outbox;
    this.stream = channel.name().toLowerCase(Locale.ROOT);
  }

  void write(String text) {
    worker.realm.meter().allocate(text.length());
    held.add(text);
    if (unacknowledged == null) {
      flush();
    }
  }

  /** A worker that ends by itself sends what it still holds. */
  void flush() {
    if (held.isEmpty()) {
      return;
    }
    if (unacknowledged == null) {
      unacknowledged = worker.loop.handles().open(Resource.MESSAGE_PORT, stream, null);
    }
    for (int i = 0; i < held.size(); i++) {
      outbox.report(
          stream, string(held.get(i)), i == held.size() - 1 ? this::acknowledge : () -> {});
    }
    held.clear();
  }

  private void acknowledge() {
    worker
        .loop
        .poll()
        .expectMessage(
            0,
            parent.clock.now() + ACKNOWLEDGING,
            List.of(),
            new Purpose(
                TaskKind.IO,
                stream,
                new Trigger.Api(stream, Trigger.Api.Work.STREAM, false),
                null,
                null,
                true),
            () -> {
              requireNonNull(unacknowledged).close();
              unacknowledged = null;
              flush();
            });
  }
}
