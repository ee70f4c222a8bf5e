package dev.looplanes.host.bridge;

import dev.looplanes.js.value.Metering;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.State;
import dev.looplanes.trace.recording.Checkpoint;
import dev.looplanes.trace.snapshot.Activation;
import dev.looplanes.trace.snapshot.Expansion;
import dev.looplanes.trace.snapshot.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a snapshot of the calls that a realm has under way. */
final class SnapshotReader {
  private final Realm realm;
  private final Function<Frame, StackFrame> describe;
  private final SlotReader slots;
  private final int mostCalls;
  private @Nullable Frame latest;
  private @Nullable Snapshot taken;

  SnapshotReader(
      Realm realm,
      Function<Frame, StackFrame> describe,
      Supplier<Set<String>> globals,
      Expansion expansion) {
    this.realm = realm;
    this.describe = describe;
    this.slots = new SlotReader(realm, globals, expansion);
    this.mostCalls = expansion.calls();
  }

  /** It has this reader look when the run comes to the state of that serial. */
  Checkpoint checkpointAt(int serial) {
    realm.listResuming();
    return new Checkpoint(
        serial,
        () -> latest = realm.stack().top(),
        state -> taken = Metering.freeOfCharge(() -> at(state)));
  }

  Optional<Snapshot> taken() {
    return Optional.ofNullable(taken);
  }

  private Snapshot at(State state) {
    Activation left = latest != null && isOver(latest) ? read(new Activation.Left(), latest) : null;
    // A fold's step stands between callbacks, even if it is made once the next has begun.
    return new Snapshot(
        state, left, state.stack().total() == 0 ? Listing.empty() : stack(), paused());
  }

  private boolean isOver(Frame frame) {
    return Stream.of(
            Stream.iterate(realm.stack().top(), Objects::nonNull, Frame::caller),
            realm.resuming().stream(),
            realm.parked().stream())
        .allMatch(frames -> frames.noneMatch(frame::equals));
  }

  private Listing<Activation> stack() {
    List<StackEntry> entries = StackEntry.allOf(realm.stack(), false);
    List<Activation> calls = new ArrayList<>();
    int depth = StackEntry.heightOf(entries);
    for (StackEntry entry : entries.subList(0, Math.min(entries.size(), mostCalls))) {
      depth -= entry.height();
      calls.add(read(new Activation.OnStack(depth), entry.frame()));
    }
    return new Listing<>(List.copyOf(calls), entries.size());
  }

  private Listing<Activation> paused() {
    // Each list has its own limit, so that any function which the stage shows as paused is there.
    return new Listing<>(
        Stream.of(realm.resuming(), realm.parked())
            .flatMap(frames -> frames.stream().limit(mostCalls))
            .map(frame -> read(new Activation.Paused(frame.parkingId()), frame))
            .toList(),
        realm.resuming().count() + realm.parked().count());
  }

  private Activation read(Activation.Place place, Frame frame) {
    return new Activation(place, describe.apply(frame), slots.variablesOf(frame));
  }
}
