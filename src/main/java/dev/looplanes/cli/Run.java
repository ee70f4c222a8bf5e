package dev.looplanes.cli;

import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.io.PrintWriter;
import java.util.List;

/** The command that prints what the runtime would. */
final class Run {
  private final Terminal terminal;
  private int written;

  Run(Terminal terminal) {
    this.terminal = terminal;
  }

  int perform(Request request, Simulator simulator) {
    Trace trace =
        simulator.run(request.source(), request.settings(), progress -> catchUp(progress.soFar()));
    catchUp(trace);
    terminal.writeNotes(request.name(), trace);
    terminal.writeExchanges(request.name(), trace.exchanges());
    request.remarkOn(trace, terminal);
    return trace.ending().orElseThrow().status();
  }

  private void catchUp(Trace trace) {
    List<Output> outputs = trace.outputs();
    PrintWriter last = terminal.out();
    for (; written < outputs.size(); written++) {
      Output output = outputs.get(written);
      PrintWriter stream =
          output.channel() == Output.Channel.STDOUT ? terminal.out() : terminal.err();
      if (!stream.equals(last)) {
        // Both may go to one screen, where the order between them shows.
        last.flush();
        last = stream;
      }
      stream.print(output.text());
    }
    last.flush();
  }
}
