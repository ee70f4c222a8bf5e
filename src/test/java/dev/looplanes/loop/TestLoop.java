package dev.looplanes.loop;

import dev.looplanes.loop.libuv.LibuvLoop;
import dev.looplanes.loop.libuv.LoopRules;
import dev.looplanes.loop.libuv.Timer;
import dev.looplanes.loop.timing.Timings;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Variation;
import java.util.List;

/** A loop whose callbacks are plain Java and note their names as they run. */
public final class TestLoop extends LoopRig {
  public final LibuvLoop loop;

  public TestLoop(Timings choices) {
    super(choices);
    loop = new LibuvLoop(clock, recorder, this, LoopRules.NODE_24);
    clock.pay(Cost.START_UP);
  }

  @Override
  public LibuvLoop loop() {
    return loop;
  }

  public Timer timeout(String name, long delay, Runnable... rest) {
    return start(TaskKind.TIMEOUT, name, delay, rest);
  }

  public Timer start(TaskKind kind, String name, long delay, Runnable... rest) {
    Timer timer = new Timer(purpose(kind, name), delay, null, noting(name, rest));
    loop.timers().start(timer);
    return timer;
  }

  public Job immediate(String name, Runnable... rest) {
    return loop.immediates().add(purpose(TaskKind.IMMEDIATE, name), noting(name, rest));
  }

  public void tick(String name, Runnable... rest) {
    loop.queues().addTick(purpose(TaskKind.TICK, name), noting(name, rest));
  }

  public void poolJob(String name, long millis, Runnable... rest) {
    loop.pool()
        .submit(
            name,
            Variation.POOL,
            millis * Clock.MILLISECOND,
            purpose(TaskKind.IO, name),
            noting(name, rest));
  }

  public List<String> run() {
    loop.queues().drain();
    boolean alive = loop.begin();
    while (alive) {
      alive = loop.turn();
    }
    return ran;
  }
}
