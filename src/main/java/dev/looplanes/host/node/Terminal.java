package dev.looplanes.host.node;

import dev.looplanes.host.console.ConsoleOutput;
import dev.looplanes.loop.Cost;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.TaskKind;

/** Standard output and standard error. */
final class Terminal implements ConsoleOutput {
  private static final int MAX_WRITES = 200_000;
  private static final long MAX_CHARACTERS = 16L << 20;
  private static final int WORK_PER_WRITE = 300;

  private final Engine engine;
  private final Printers printers = new Printers();
  private int writes;
  private long characters;

  Terminal(Engine engine) {
    this.engine = engine;
  }

  @Override
  public void stdout(String text) {
    write(Output.Channel.STDOUT, text);
  }

  @Override
  public void stderr(String text) {
    write(Output.Channel.STDERR, text);
  }

  @Override
  public void warn(String message) {
    engine.process.warn(message, "Warning");
  }

  Printers printers() {
    return printers;
  }

  void write(Output.Channel channel, String text) {
    if (engine.worker != null) {
      engine.realm.chargeText(text.length());
      engine.worker.write(channel, text);
      return;
    }
    characters += text.length();
    if (writes == MAX_WRITES || characters > MAX_CHARACTERS) {
      throw new Stop(engine.limitReached(Limit.OUTPUT, writes, engine.callbacks.origin()), "");
    }
    if (writes++ == 0) {
      engine.clock.pay(Cost.FIRST_OUTPUT);
      // Node's streams finish a write in a tick. Only the first matters, by what it costs.
      engine.loop.queues().addTick(Purpose.internal(TaskKind.TICK, "after write"), () -> {});
    }
    engine.clock.pay(Cost.OUTPUT);
    engine.launch.choices().printed();
    printers.add(engine.tracer.recorder().runningOrigin(), engine.tracer.recorder().cause());
    engine.realm.meter().spendOverhead(WORK_PER_WRITE);
    engine.tracer.recorder().printed(channel, wellFormed(text));
  }

  /** Half a surrogate pair cannot be written as UTF-8. */
  private static String wellFormed(String text) {
    return text.chars().noneMatch(unit -> Character.isSurrogate((char) unit))
        ? text
        : text.replaceAll("\\p{Cs}", "\uFFFD");
  }
}
