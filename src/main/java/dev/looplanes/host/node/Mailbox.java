package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Job;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.recording.Purpose;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One end of a channel between two ports, or between a worker and its parent. */
final class Mailbox extends JsObject {
  /** A worker's own reports use a port of their own, which poll serves before its messages. */
  private static final Set<String> REPORTS = Set.of("online", "stdout", "stderr");

  /** How long a thread may take to notice a letter from another, or to get round to a report. */
  private static final WaitRange HAND_OVER = new WaitRange(0, 0, Clock.MILLISECOND / 2);

  /**
   * @param diskUses how often the disk had been used when it was sent
   * @param whenRead what Node itself does once the receiver has had it
   */
  private record Letter(
      String kind,
      PostedMessage parcel,
      long arrivesAt,
      List<Delay> delays,
      long diskUses,
      Runnable whenRead) {}

  private record Queue(Mailbox mailbox, boolean ofReports) {}

  private final List<Letter> held = new ArrayList<>();
  private final Map<Job, Letter> onTheirWay = new LinkedHashMap<>();
  private Engine engine;
  private final int rank;
  private Mailbox peer = this;
  private @Nullable JsFunction receiver;
  private long lastArrival;
  private String api = "";
  private @Nullable Span origin;
  private long listeningCallback;

  private Mailbox(Engine engine) {
    super(null);
    this.engine = engine;
    this.rank = engine.threads.nextPortRank();
  }

  static Mailbox newPair(Engine engine) {
    Mailbox first = new Mailbox(engine);
    first.peer = new Mailbox(engine);
    first.peer.peer = first;
    return first;
  }

  Mailbox peer() {
    return peer;
  }

  /** Unread letters move too, and wait for a new receiver. */
  void moveTo(Engine owner) {
    onTheirWay.keySet().forEach(engine.loop.poll()::cancel);
    held.addAll(onTheirWay.values());
    onTheirWay.clear();
    if (held.stream().anyMatch(letter -> !letter.parcel.ports().isEmpty())) {
      throw new Halt.Unsupported("transferring a port on which another port is waiting");
    }
    held.replaceAll(
        letter ->
            new Letter(
                letter.kind,
                PostedMessage.pack(letter.parcel.content(), UNDEFINED, owner),
                letter.arrivesAt,
                letter.delays,
                letter.diskUses,
                letter.whenRead));
    receiver = null;
    engine = owner;
  }

  /** Letters are held until there is a receiver, which gets each one's kind, content and ports. */
  void listen(String api, JsFunction receiver) {
    this.api = api;
    this.receiver = receiver;
    this.origin = engine.callbacks.origin();
    this.listeningCallback = engine.callbacks.runningId();
    held.forEach(this::accept);
    held.clear();
  }

  /** Sends a copy, made now, to the other end. */
  void send(String kind, Value content, long delay) {
    send(kind, content, UNDEFINED, delay);
  }

  void send(String kind, Value content, Value transferList, long delay) {
    List<Delay> delays = peer.engine.equals(engine) ? List.of() : List.of(handOver());
    long latency = delays.stream().mapToLong(Delay::nanos).sum();
    lastArrival = Math.max(lastArrival, engine.clock.now() + delay + latency);
    post(
        kind,
        PostedMessage.pack(content, transferList, peer.engine),
        lastArrival,
        delays,
        () -> {});
  }

  /** It is the sender that may be slow, so no later message overtakes a report. */
  void report(String kind, Value content, Runnable whenRead) {
    Delay slowness = handOver();
    engine.clock.advance(slowness.nanos());
    post(
        kind,
        new PostedMessage(content, List.of()),
        engine.clock.now(),
        List.of(slowness),
        whenRead);
  }

  private Delay handOver() {
    return engine.clock.schedule().draw(Variation.WORKER, HAND_OVER);
  }

  private void post(
      String kind, PostedMessage parcel, long arrivesAt, List<Delay> delays, Runnable whenRead) {
    engine.realm.meter().spendOverhead(200);
    engine.realm.meter().allocate(400);
    peer.accept(
        new Letter(kind, parcel, arrivesAt, delays, engine.threads.disk().uses(), whenRead));
  }

  private void accept(Letter letter) {
    JsFunction listener = receiver;
    if (listener == null) {
      held.add(letter);
      return;
    }
    boolean isInternal = letter.kind.equals("close");
    Purpose purpose =
        new Purpose(
            TaskKind.IO,
            "'" + letter.kind + "'",
            new Trigger.Message(api),
            null,
            origin,
            isInternal);
    Value[] arguments =
        Stream.<Value>concat(
                Stream.of(string(letter.kind), letter.parcel.content()),
                letter.parcel.ports().stream())
            .toArray(Value[]::new);
    Runnable delivery = engine.callbacks.calling(listener, UNDEFINED, arguments);
    boolean isReport = REPORTS.contains(letter.kind);
    Job[] job = new Job[1];
    job[0] =
        engine
            .loop
            .poll()
            .expectMessage(
                isReport ? rank - 1 : rank,
                letter.arrivesAt,
                letter.delays,
                purpose,
                () -> {
                  onTheirWay.remove(job[0]);
                  engine.disk.learn(letter.diskUses);
                  delivery.run();
                  letter.whenRead.run();
                });
    if (job[0].cause() == Task.NOBODY) {
      job[0].follow(listeningCallback, CallbackRun.Cue.AFTERWARDS);
    }
    if (letter.kind.equals("message") && !peer.engine.equals(engine)) {
      engine.messageWasReady(job[0], letter.arrivesAt);
    }
    job[0].turn().joinQueue(new Queue(this, isReport));
    onTheirWay.put(job[0], letter);
  }

  /**
   * Drops what would arrive after the given time: a stopped thread may have been simulated past it.
   */
  void dropAfter(long time) {
    onTheirWay
        .entrySet()
        .removeIf(
            entry ->
                entry.getValue().arrivesAt > time && engine.loop.poll().cancel(entry.getKey()));
  }

  /** Puts a letter in this very box. */
  void deliver(String kind, Value content, long arrivesAt) {
    accept(
        new Letter(
            kind,
            new PostedMessage(content, List.of()),
            arrivesAt,
            List.of(),
            engine.threads.disk().uses(),
            () -> {}));
  }
}
