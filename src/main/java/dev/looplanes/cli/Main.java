package dev.looplanes.cli;

import dev.looplanes.simulation.Simulation;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.simulation.search.Outcomes;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Reads the command line and hands over to a command. */
public final class Main {
  /** As in sysexits.h: a fault in Looplanes itself. */
  static final int INTERNAL_ERROR = 70;

  private final Terminal terminal;
  private final Simulator simulator;

  Main(Terminal terminal, Simulator simulator) {
    this.terminal = terminal;
    this.simulator = simulator;
  }

  public static void main(String[] arguments) {
    // Pictures are painted off screen, and the window is JavaFX's.
    System.setProperty("java.awt.headless", "true");
    // Spares picocli from loading converters for types that no option has.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    Terminal terminal =
        Terminal.of(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err));
    System.exit(new Main(terminal, new Simulation()).execute(List.of(arguments)));
  }

  /** Gives the exit status. */
  int execute(List<String> arguments) {
    int status = dispatch(arguments);
    // A print writer keeps its failures to itself until it is asked, which also flushes it.
    boolean isLost = terminal.out().checkError();
    if (isLost) {
      terminal.complain("standard output cannot be written: its disk is full, or it was closed.");
    }
    isLost |= terminal.err().checkError();
    return isLost && status != INTERNAL_ERROR ? Refusal.STATUS : status;
  }

  private int dispatch(List<String> arguments) {
    try {
      if (arguments.isEmpty()) {
        // The usual start, which need not wait for the grammar to be built.
        return Open.perform(null, simulator);
      }
      int end = arguments.contains("--") ? arguments.indexOf("--") : arguments.size();
      ParseResult parsed =
          CommandSpecs.create().parseArgs(arguments.subList(0, end).toArray(String[]::new));
      return perform(
          parsed, arguments.subList(Math.min(end + 1, arguments.size()), arguments.size()));
    } catch (ParameterException e) {
      String command = e.getCommandLine().getCommandSpec().qualifiedName();
      terminal.complain(e.getMessage() + ". See '" + command + " --help'.");
      return Refusal.STATUS;
    } catch (Refusal e) {
      terminal.complain(String.valueOf(e.getMessage()));
      return Refusal.STATUS;
    } catch (RuntimeException | LinkageError | VirtualMachineError e) {
      terminal.complain(blameOurselves(e));
      return INTERNAL_ERROR;
    }
  }

  static String blameOurselves(Throwable fault) {
    return "internal error, not the program's fault: " + fault;
  }

  private int perform(ParseResult parsed, List<String> programArguments) throws Refusal {
    ParseResult command = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
    CommandLine line = command.commandSpec().commandLine();
    if (parsed.isUsageHelpRequested() || command.isUsageHelpRequested()) {
      line.usage(terminal.out(), Ansi.OFF);
      return 0;
    }
    if (parsed.isVersionHelpRequested()) {
      parsed.commandSpec().commandLine().printVersionHelp(terminal.out());
      return 0;
    }
    String file = parsed.matchedPositionalValue(0, "");
    if (!parsed.hasSubcommand()) {
      return Open.perform(file.isEmpty() ? null : Request.path(file), simulator);
    }
    if (!file.isEmpty()) {
      throw new Refusal("the command comes first: looplanes " + line.getCommandName() + " FILE");
    }
    if (line.getCommandName().equals(CommandSpecs.PRACTICE)) {
      return WritePuzzles.perform(command, simulator, terminal);
    }
    if (line.getCommandName().equals(CommandSpecs.EXPORT)) {
      return ExportWorksheet.isAskedBy(command)
          ? new ExportWorksheet(command, simulator, terminal).perform(programArguments)
          : new Export(command, simulator, terminal).perform(programArguments);
    }
    String program = command.matchedPositionalValue(0, "");
    Request request = Request.of(command, program, programArguments, terminal.in());
    boolean asJson = command.hasMatchedOption(CommandSpecs.JSON);
    return switch (line.getCommandName()) {
      case CommandSpecs.RUN ->
          new Run(terminal).perform(inChosenOrder(command, request), simulator);
      case CommandSpecs.EXPLAIN ->
          new Explain(inChosenOrder(command, request), simulator)
              .perform(asJson, program, terminal);
      default -> ListOutcomes.perform(asJson, request, simulator, terminal);
    };
  }

  private Request inChosenOrder(ParseResult command, Request request) throws Refusal {
    if (!command.hasMatchedOption(CommandSpecs.OUTCOME)) {
      return request;
    }
    Outcomes outcomes = simulator.outcomes(request.source(), request.settings());
    return request.playing(outcomes, Request.outcomeIndex(command, outcomes));
  }
}
