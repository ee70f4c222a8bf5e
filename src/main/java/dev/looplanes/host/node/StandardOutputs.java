package dev.looplanes.host.node;

import dev.looplanes.host.bridge.ConsoleWrites;
import dev.looplanes.host.console.ConsoleOutput;
import dev.looplanes.loop.Cost;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;
import java.util.regex.Pattern;

/** Standard output and standard error. */
final class StandardOutputs implements ConsoleOutput {

  private static final Pattern PLACE_IN_A_TRACE =
      Pattern.compile(ProcessSetup.FOLDER + "/[^:\\n]{1,300}:\\d+:\\d");

  private final Engine engine;
  private final ConsoleWrites writes;

  StandardOutputs(Engine engine) {
    this.writes = new ConsoleWrites(engine);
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

  List<Integer> places() {
    return writes.places();
  }

  void write(Output.Channel channel, String text) {
    if (text.contains("    at ") && PLACE_IN_A_TRACE.matcher(text).find()) {
      engine.note(Note.Kind.STACK_TRACE);
    }
    if (engine.worker != null) {
      engine.realm.chargeText(text.length());
      engine.worker.write(channel, text);
      return;
    }
    engine.disk.shareTheConsole();
    if (writes.isEmpty()) {
      engine.clock.pay(Cost.FIRST_OUTPUT);
      // Node's streams finish a write in a tick. Only the first matters, by what it costs.
      engine.loop.queues().addTick(Purpose.internal(TaskKind.TICK, "after write"), () -> {});
    }
    writes.write(channel, text);
  }
}
