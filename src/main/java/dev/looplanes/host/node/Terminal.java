package dev.looplanes.host.node;

import dev.looplanes.host.bridge.Printout;
import dev.looplanes.host.console.ConsoleOutput;
import dev.looplanes.loop.Choices;
import dev.looplanes.loop.Cost;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Purpose;
import dev.looplanes.trace.TaskKind;

/** Standard output and standard error. */
final class Terminal implements ConsoleOutput {

  private final Engine engine;
  private final Printout printout;

  Terminal(Engine engine, Choices choices) {
    this.printout = new Printout(engine, choices);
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

  String printers() {
    return printout.printers();
  }

  void write(Output.Channel channel, String text) {
    if (engine.worker != null) {
      engine.realm.chargeText(text.length());
      engine.worker.write(channel, text);
      return;
    }
    if (printout.isEmpty()) {
      engine.clock.pay(Cost.FIRST_OUTPUT);
      // Node's streams finish a write in a tick. Only the first matters, by what it costs.
      engine.loop.queues().addTick(Purpose.internal(TaskKind.TICK, "after write"), () -> {});
    }
    printout.write(channel, text);
  }
}
