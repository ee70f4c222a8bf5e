package dev.looplanes.loop;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.Recorder;
import dev.looplanes.trace.Scene;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A loop whose callbacks are plain Java and note their names as they run. */
final class TestLoop implements Owner, Scene {
  final List<String> ran = new ArrayList<>();
  final Clock clock;
  final Recorder recorder = new Recorder(this, Recorder.Detail.PROGRAM);
  final EventLoop loop;

  TestLoop(Choices choices) {
    clock = new Clock(choices);
    loop = new EventLoop(clock, recorder, this, LoopRules.NODE_24);
    clock.pay(Cost.START_UP);
  }

  static Purpose purpose(TaskKind kind, String name) {
    return new Purpose(kind, name, name, null, null, false);
  }

  Runnable noting(String name, Runnable... rest) {
    return () -> {
      ran.add(name);
      Arrays.stream(rest).forEach(Runnable::run);
    };
  }

  Timer timeout(String name, long delay, Runnable... rest) {
    return start(TaskKind.TIMEOUT, name, delay, rest);
  }

  Timer start(TaskKind kind, String name, long delay, Runnable... rest) {
    Timer timer = new Timer(purpose(kind, name), delay, "", noting(name, rest));
    loop.timers().start(timer);
    return timer;
  }

  Job immediate(String name, Runnable... rest) {
    return loop.immediates().add(purpose(TaskKind.IMMEDIATE, name), noting(name, rest));
  }

  void tick(String name, Runnable... rest) {
    loop.queues().addTick(purpose(TaskKind.TICK, name), noting(name, rest));
  }

  void microtask(String name, Runnable... rest) {
    loop.queues()
        .addMicrotask(
            purpose(TaskKind.MICROTASK, name), Event.Queued.Cause.CALL, noting(name, rest));
  }

  void poolJob(String name, long millis, Runnable... rest) {
    loop.pool()
        .submit(name, millis * Clock.MILLISECOND, purpose(TaskKind.IO, name), noting(name, rest));
  }

  void busy(long millis) {
    clock.advance(millis * Clock.MILLISECOND);
  }

  static void fail() {
    throw new CallbackThrew(new IllegalStateException());
  }

  List<String> run() {
    loop.queues().drain();
    boolean alive = loop.begin();
    while (alive) {
      alive = loop.turn();
    }
    return ran;
  }

  @Override
  public void callbackBegins() {}

  @Override
  public void uncaught(CallbackThrew failure) {
    ran.add("uncaught");
  }

  @Override
  public boolean reportRejections() {
    return false;
  }

  @Override
  public void onlyIntervalsLeft(Purpose interval) {}

  @Override
  public long now() {
    return clock.now();
  }

  @Override
  public long iteration() {
    return loop.iteration();
  }

  @Override
  public Lane phase() {
    return loop.phase();
  }

  @Override
  public Backlog backlog() {
    return loop.backlog();
  }

  @Override
  public Listing<StackFrame> stack(boolean withinBuiltIn) {
    return Listing.empty();
  }

  @Override
  public Listing<ParkedFunction> parked() {
    return Listing.empty();
  }

  @Override
  public Span position() {
    return null;
  }

  @Override
  public List<Variable> variables() {
    return List.of();
  }
}
