package dev.looplanes.loop;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.loop.timing.Chance;
import dev.looplanes.loop.timing.Schedule;
import dev.looplanes.loop.timing.Timings;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.Variable;
import dev.looplanes.trace.recording.Purpose;
import dev.looplanes.trace.recording.Recorder;
import dev.looplanes.trace.recording.StateSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The surroundings of a loop whose callbacks are plain Java and note their names as they run. */
public abstract class LoopRig implements Owner, StateSource {
  public final List<String> ran = new ArrayList<>();
  public final Clock clock;
  public final Recorder recorder = new Recorder(this, Recorder.Detail.PROGRAM);

  public LoopRig(Timings choices) {
    clock = new Clock(new Schedule(choices, new Chance(Chance.USUAL_SEED, false), true));
  }

  public abstract Loop loop();

  @Override
  public long callsIntoTheProgram() {
    return ran.size();
  }

  public static Purpose purpose(TaskKind kind, String name) {
    return new Purpose(kind, name, Trigger.none(), null, null, false);
  }

  public Runnable noting(String name, Runnable... rest) {
    return () -> {
      ran.add(name);
      Arrays.stream(rest).forEach(Runnable::run);
    };
  }

  public void microtask(String name, Runnable... rest) {
    loop()
        .queues()
        .addMicrotask(
            purpose(TaskKind.MICROTASK, name), Event.Queued.Cause.CALL, noting(name, rest));
  }

  public void busy(long millis) {
    clock.advance(millis * Clock.MILLISECOND);
  }

  public static void fail() {
    throw new CallbackThrew(new IllegalStateException());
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
  public long worked() {
    return clock.worked();
  }

  @Override
  public long now() {
    return clock.now();
  }

  @Override
  public long iteration() {
    return loop().iteration();
  }

  @Override
  public Lane phase() {
    return loop().phase();
  }

  @Override
  public Backlog backlog() {
    return loop().backlog();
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
