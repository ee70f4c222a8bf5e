package dev.looplanes.host.node;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.vm.Builtin.method;

import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.Handles;
import dev.looplanes.loop.libuv.LibuvLoop;
import dev.looplanes.loop.libuv.Poll;
import dev.looplanes.loop.libuv.ThreadPool;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.Trigger.Api.Work;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;
import java.util.stream.Stream;

/**
 * The library's ways into the loop's phases. Each takes the API's name as the program knows it, a
 * label for the chip, and the function to run. The label is a string, the program's callback, or {
 * listener, request } for an HTTP request; a call that gives a promise has none.
 */
final class LoopPrimitives {
  private static final long DISK_TRIP = 50_000;
  private static final int MOST_THREADS = 1024;
  private static final int WORK_PER_OPERATION = 200;

  private final Engine engine;
  private final LibuvLoop loop;
  private final StreamGauges streams;

  LoopPrimitives(Engine engine) {
    this.engine = engine;
    this.loop = engine.loop;
    this.streams = new StreamGauges(engine);
  }

  List<Builtin> rows() {
    return Stream.of(phases(), new ThreadPrimitives(engine).rows(), engine.disk.rows())
        .flatMap(List::stream)
        .toList();
  }

  private List<Builtin> phases() {
    return List.of(
        method(
            "activeResources",
            0,
            "",
            call ->
                call.realm()
                    .newArray(ActiveResources.of(engine).stream().map(Values::string).toList())),
        method("loopAge", 0, "", call -> number((double) loop.age() / Clock.MILLISECOND)),
        method("loopSlept", 0, "", call -> number((double) loop.slept() / Clock.MILLISECOND)),
        procedure("raise", call -> Signals.raise(engine, call.textAt(0))),
        // (api, label, function, operation, duration): one trip.
        procedure("pool", call -> trip(call, Work.CRYPTO, Variation.POOL)),
        // (api, operation, function, duration): one trip of a zlib stream.
        procedure("compress", this::compressionTrip),
        // As "pool", for looking up a local name.
        procedure("lookUp", call -> trip(call, Work.LOOKUP, Variation.POOL)),
        // The same for a question to another host.
        procedure("query", call -> trip(call, Work.LOOKUP, Variation.REPLY)),
        // (api, label, function, operation, whether it is the last, work): one trip of a file call.
        procedure("diskTrip", this::diskTrip),
        // (api, label, function, delay, rank): runs in a poll, by rank among sockets. A delay is
        // the
        // usual one of another host. Gives { withdraw(), relabel(label) }.
        method("poll", 5, "", call -> poll(call, new Trigger.SocketEvent(call.textAt(0)))),
        // The same for an event of a worker's.
        method("pollMessage", 3, "", call -> poll(call, new Trigger.Message(call.textAt(0)))),
        // (api, label, function, time in nanoseconds, rank, first and last rank of those in turn):
        // the same for what a client outside sends. A connection adds the name of its request.
        method("pollArrival", 7, "", this::pollArrival),
        // (port)
        method("admitClients", 1, "", call -> engine.clients.admit((int) call.numberAt(0))),
        // (api, label, function): runs next in the poll that is under way.
        procedure(
            "pollNext",
            call ->
                loop.poll()
                    .continueWith(
                        purpose(call, TaskKind.IO, new Trigger.SocketEvent(call.textAt(0))),
                        action(call))),
        method("iteration", 0, "", call -> number((double) loop.iteration())),
        method(
            "isTheProgramsOwn",
            1,
            "",
            call -> Values.bool(Callee.of(call.functionAt(0)).code() != null)),
        procedure(
            "pending",
            call -> loop.addPending(purpose(call, TaskKind.IO, Work.STREAM), action(call))),
        procedure(
            "closing",
            call -> loop.addClosing(purpose(call, TaskKind.CLOSE, Work.STREAM), action(call))),
        // (resource, label): gives { update(label, keepsAlive), close() }.
        method("openHandle", 2, "", this::openHandle),
        // (an Inlet or an Outlet, whether its stream has both): gives the first back.
        method(
            "showBuffer",
            2,
            "",
            call -> {
              streams.watch(call.realm().toObject(call.argument(0)), call.argument(1).isTruthy());
              return call.argument(0);
            }),
        // (duration): work on this thread.
        procedure("busy", call -> engine.clock.work(nanos(call.argument(0)))),
        // (the name of a Cost)
        procedure("pay", call -> engine.clock.pay(Cost.valueOf(call.textAt(0)))),
        // (a part of Node)
        procedure("load", call -> engine.loadTimes.payFor(call.textAt(0))));
  }

  static long nanos(Value millis) {
    return millis.isUndefined()
        ? 0
        : (long) (Math.min(Conversions.toNumber(millis), Integer.MAX_VALUE) * Clock.MILLISECOND);
  }

  private Purpose purpose(Call call, TaskKind kind, Work work) {
    return purpose(call, kind, new Trigger.Api(call.textAt(0), work, false));
  }

  private Purpose purpose(Call call, TaskKind kind, Trigger trigger) {
    return purposeOf(call.argument(call.argument(1).isUndefined() ? 0 : 1), kind, trigger);
  }

  private Purpose purposeOf(Value label, TaskKind kind, Trigger trigger) {
    return label instanceof JsObject both && !(label instanceof JsFunction)
        ? engine.callbacks.purposeOfRequest(
            (JsFunction) both.get("listener"), both.get("request").toString(), trigger)
        : engine.callbacks.shownPurposeOf(kind, label, trigger);
  }

  private Runnable action(Call call) {
    engine.realm.meter().spendOverhead(WORK_PER_OPERATION);
    return engine.callbacks.calling(call.functionAt(2), UNDEFINED);
  }

  private Value poll(Call call, Trigger trigger) {
    long delay = nanos(call.argument(3));
    List<Delay> delays =
        delay == 0
            ? List.of()
            : List.of(engine.clock.schedule().draw(Variation.REPLY, WaitRange.ofReply(delay)));
    Poll.Expected event =
        loop.poll()
            .expectSocket(
                delays,
                (long) Conversions.toInteger(call.argument(4)),
                purpose(call, TaskKind.IO, trigger),
                action(call));
    return ticketFor(call, event, trigger);
  }

  private Value pollArrival(Call call) {
    Trigger trigger =
        call.argument(7).isUndefined()
            ? new Trigger.SocketEvent(call.textAt(0))
            : new Trigger.OutsideCall(call.textAt(7));
    Poll.Expected event =
        loop.poll()
            .expectArrival(
                (long) call.numberAt(3),
                (long) call.numberAt(4),
                new Poll.InTurn((long) call.numberAt(5), (long) call.numberAt(6)),
                purpose(call, TaskKind.IO, trigger),
                action(call));
    return ticketFor(call, event, trigger);
  }

  private Value ticketFor(Call call, Poll.Expected event, Trigger trigger) {
    JsObject ticket = new JsObject(null);
    Builtin.install(
        call.realm(),
        ticket,
        () ->
            List.of(
                procedure("withdraw", unused -> event.withdraw().run()),
                procedure(
                    "relabel",
                    known ->
                        event
                            .job()
                            .setPurpose(
                                purposeOf(known.argument(0), TaskKind.IO, trigger)
                                    .from(event.job().purpose().origin())))));
    return ticket;
  }

  private ThreadPool pool() {
    Value size = engine.process.environment("UV_THREADPOOL_SIZE");
    if (!size.isUndefined()) {
      loop.pool()
          .setThreads((int) Math.max(1, Math.min(Conversions.toInteger(size), MOST_THREADS)));
    }
    return loop.pool();
  }

  private void trip(Call call, Work work, Variation source) {
    pool()
        .submit(
            call.textAt(3),
            source,
            nanos(call.argument(4)),
            purpose(
                call,
                TaskKind.IO,
                new Trigger.Api(call.textAt(0), work, false, engine.callbacks.firstArgument())),
            action(call));
  }

  private void compressionTrip(Call call) {
    Trigger trigger = new Trigger.Api(call.textAt(0), Work.COMPRESSION, false);
    Purpose trip = engine.callbacks.shownPurposeOf(TaskKind.IO, call.argument(1), trigger);
    pool().submit(call.textAt(1), Variation.POOL, nanos(call.argument(3)), trip, action(call));
  }

  private void diskTrip(Call call) {
    String operation = call.textAt(3);
    boolean givesPromise = call.argument(1).isUndefined();
    Trigger trigger =
        new Trigger.Api(call.textAt(0), Work.FILE, givesPromise, engine.callbacks.firstArgument());
    Purpose last = purpose(call, TaskKind.IO, trigger);
    Purpose trip =
        call.argument(4).isTruthy()
            ? last
            : engine.callbacks.shownPurposeOf(TaskKind.IO_TRIP, call.argument(3), trigger);
    ThreadPool.Effect effect = engine.disk.onThePool(call.functionAt(5), trip, last);
    pool().submit(operation, DISK_TRIP, effect, trip, action(call));
  }

  private Value openHandle(Call call) {
    Handles.Open handle =
        loop.handles()
            .open(Resource.valueOf(call.textAt(0)), call.textAt(1), engine.callbacks.origin());
    JsObject object = new JsObject(null);
    Builtin.install(
        call.realm(),
        object,
        () ->
            List.of(
                procedure(
                    "update",
                    update -> handle.update(update.textAt(0), update.argument(1).isTruthy())),
                procedure("close", close -> handle.close())));
    return object;
  }
}
