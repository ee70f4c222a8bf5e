package dev.looplanes.host.bridge;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.ParkedFrames;
import dev.looplanes.js.vm.PromiseJob;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.js.vm.Site;
import dev.looplanes.js.vm.Watcher;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Loop;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Event.Called.Caller;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Variable;
import dev.looplanes.trace.recording.Recorder;
import dev.looplanes.trace.recording.StateSource;
import dev.looplanes.trace.snapshot.Expansion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reports the interpreter's doings to the recorder, and shows the recorder the stack and the loop.
 */
public final class Tracer implements Watcher, StateSource {
  /** About what V8's optimised code takes. */
  private static final double NANOS_PER_EMPTY_ROUND = 0.6;

  private static final int DEEPEST_RECURSION_SHOWN = 7;

  private final Labels labels;
  private final Clock clock;
  private final Recorder recorder;
  private final Map<Span, String> gists = new HashMap<>();
  private final LoadedFiles files;
  private Set<String> globals = Set.of();
  private List<String> firstGlobals = List.of();
  private Set<String> dispatchers = Set.of();
  private @Nullable Loop loop;
  private @Nullable Realm realm;

  public Tracer(LoadedFiles files, Clock clock, Recorder.Detail detail) {
    this.labels = new Labels(files);
    this.files = files;
    this.clock = clock;
    this.recorder = new Recorder(this, detail);
  }

  /** Both need this tracer in order to be made. */
  public void attach(Loop loop, Realm realm) {
    this.loop = loop;
    this.realm = realm;
  }

  /** A classic script's {@code var}s are in no frame. Only the first few are read at every step. */
  public void showGlobals(Collection<String> names) {
    globals = new LinkedHashSet<>(names);
    firstGlobals = names.stream().limit(Listing.MOST_SHOWN).toList();
  }

  /** Names the library's methods by which a script fires an event. */
  public void setDispatchers(Set<String> methods) {
    dispatchers = methods;
  }

  public Recorder recorder() {
    return recorder;
  }

  Labels labels() {
    return labels;
  }

  private String gistOf(Span span) {
    return gists.computeIfAbsent(span, labels::gistOf);
  }

  @Override
  public int epoch() {
    return recorder.epoch();
  }

  @Override
  public boolean isAttentive() {
    return recorder.isAttentive();
  }

  @Override
  public void statementBegins(Site site) {
    if (!site.isMutedIn(recorder.epoch())) {
      long next =
          recorder.statement(
              site.span(), site.isDebugger(), site::visits, () -> gistOf(site.span()));
      site.muteUntil(next, recorder.epoch());
    }
  }

  @Override
  public void entered(Frame frame) {
    recorder.called(
        entryOf(frame),
        callOf(frame),
        () -> labels.ofRunningCallback(frame),
        callerOf(frame),
        frame.hasBegun());
    if (isDeepInItself(frame)) {
      recorder.recursesDeeply(frame.function().span());
    }
  }

  private static boolean isDeepInItself(Frame top) {
    Span function = top.function().span();
    return Stream.iterate(top, Objects::nonNull, Frame::caller)
            .limit(Listing.MOST_SHOWN)
            .filter(frame -> frame.function().span().equals(function))
            .count()
        >= DEEPEST_RECURSION_SHOWN;
  }

  private Caller callerOf(Frame frame) {
    if (frame.function().isFile() && frame.caller() != null) {
      return Caller.REQUIRE;
    }
    Frame above = frame;
    Frame below = frame.caller();
    while (below != null && below.isInternal()) {
      above = below;
      below = below.caller();
    }
    if (below == null || !below.isCalling() || !(above.isInternal() || above.isCalledFromJava())) {
      return Caller.PROGRAM;
    }
    return above.isInternal() && dispatchers.contains(above.function().name())
        ? Caller.DISPATCH
        : Caller.BUILT_IN;
  }

  private static @Nullable Span callOf(Frame frame) {
    return Stream.iterate(frame.caller(), Objects::nonNull, Frame::caller)
        .filter(below -> !below.isInternal())
        .findFirst()
        .map(Frame::span)
        .orElse(null);
  }

  private StackFrame entryOf(Frame frame) {
    return new StackFrame(labels.ofCall(frame), frame.function().span(), frame.span(), false);
  }

  /** As {@link #entryOf}, with the values that its line uses. */
  private StackFrame detailsOf(Frame frame) {
    Realm traced = requireNonNull(realm);
    List<Variable> values =
        traced
            .meter()
            .looking(
                () ->
                    LineValues.of(
                        traced, frame, files.at(frame.function().span()).lineNames(), globals));
    return new StackFrame(
        labels.ofCall(frame), frame.function().span(), frame.span(), false, values);
  }

  private String previewOf(Value value) {
    return requireNonNull(realm).meter().looking(() -> Previews.of(value));
  }

  SnapshotReader snapshotReader(Expansion expansion) {
    return new SnapshotReader(requireNonNull(realm), this::entryOf, () -> globals, expansion);
  }

  @Override
  public void returned(Frame frame, Value value) {
    // The return of a callback's first frame is the end of the callback, which has a step of its
    // own.
    if (position() != null) {
      recorder.record(
          new Event.Returned(detailsOf(frame), value.isUndefined() ? "" : previewOf(value)),
          position());
    }
  }

  @Override
  public void caught(Value error, @Nullable Span thrownAt) {
    recorder.record(new Event.Caught(previewOf(error)), thrownAt);
  }

  @Override
  public void throwRejects(Value error, Span thrownAt) {
    recorder.record(new Event.Threw(previewOf(error), true), thrownAt);
  }

  @Override
  public void parked(Frame frame) {
    recorder.parked(parkedAt(frame), detailsOf(frame));
  }

  private ParkedFunction parkedAt(Frame frame) {
    return labels.ofPause(frame, frame.span(), frame.awaitedPromise(), false);
  }

  @Override
  public void subscribed(PromiseJob job, JsFunction handler, Span call) {
    recorder.record(
        new Event.Subscribed(labels.ofCallback(handler, List.of()), job.promise(), job.waiter()),
        call);
  }

  @Override
  public void skipRounds(Span test, long rounds) {
    long duration = (long) (rounds * NANOS_PER_EMPTY_ROUND);
    clock.work(duration);
    recorder.record(
        new Event.Folded(rounds, test, List.of(), duration, 0, 0, List.of(), null), test);
  }

  @Override
  public long now() {
    return clock.now();
  }

  @Override
  public long worked() {
    return clock.worked();
  }

  @Override
  public long iteration() {
    return requireNonNull(loop).iteration();
  }

  @Override
  public @Nullable Lane phase() {
    return requireNonNull(loop).phase();
  }

  @Override
  public Lane ownLane() {
    return requireNonNull(loop).ownLane();
  }

  @Override
  public Backlog backlog() {
    return requireNonNull(loop).backlog();
  }

  @Override
  public @Nullable Span position() {
    return requireNonNull(realm).stack().programSpan();
  }

  @Override
  public Listing<StackFrame> stack(boolean withinBuiltIn) {
    List<StackEntry> entries = StackEntry.allOf(requireNonNull(realm).stack(), withinBuiltIn);
    List<StackFrame> shown = new ArrayList<>();
    boolean isConcerned = true;
    Frame above = null;
    for (StackEntry entry : entries.subList(0, Math.min(entries.size(), Listing.MOST_SHOWN))) {
      Frame frame = entry.frame();
      if (entry.callsBuiltIn()) {
        shown.add(new StackFrame(labels.ofBuiltIn(frame, above), frame.span(), frame.span(), true));
      }
      // The step of a call is at the caller's line.
      shown.add(isConcerned && frame.hasBegun() ? detailsOf(frame) : entryOf(frame));
      isConcerned &= !frame.hasBegun();
      above = frame;
    }
    return Listing.of(shown.stream(), StackEntry.heightOf(entries));
  }

  @Override
  public List<Variable> variables() {
    Realm traced = requireNonNull(realm);
    // The step that says why a run has stopped has variables too.
    return traced.meter().looking(() -> FrameVariables.of(traced, firstGlobals));
  }

  @Override
  public Listing<ParkedFunction> parked() {
    ParkedFrames frames = requireNonNull(realm).parked();
    return Listing.of(frames.stream().map(this::parkedAt), frames.count());
  }
}
