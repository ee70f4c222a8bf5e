package dev.looplanes.cli;

import dev.looplanes.ui.about.Product;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The commands and their options. Built by hand, as reading annotations slows every start. */
final class Grammar {
  static final String RUN = "run";
  static final String EXPORT = "export";
  static final String OUTCOMES = "outcomes";
  static final String OUTCOME = "--outcome";
  static final String JSON = "--json";
  static final String MODULE = "--module";
  static final String RUNTIME = "--runtime";
  static final String CLICK = "--click";
  static final String MAX_OPS = "--max-ops";
  static final String OUTPUT = "--output";
  static final String TITLE = "--title";
  static final String AGAINST = "--against";

  private Grammar() {}

  static CommandLine create() {
    CommandSpec run =
        running("Prints what Node would print, and exits with its status.", "run [OPTIONS] FILE");
    CommandSpec export =
        running("Writes the timeline as a picture.", "export [OPTIONS] FILE -o OUT.png")
            .addOption(
                option("OUT", "The picture to write: .png or .svg.", "-o", OUTPUT)
                    .required(true)
                    .build())
            .addOption(
                option("TEXT", "Its heading. Default: a lesson's title, or the file's name.", TITLE)
                    .build())
            .addOption(
                option(
                        "SETTINGS",
                        "Compares it with a second run: cjs, esm, a runtime's name or outcome=N, or several joined by commas.",
                        AGAINST)
                    .build());
    for (CommandSpec playing : List.of(run, export)) {
      playing.addOption(
          option("N", "Which of the orders that 'outcomes' lists. Default: 1.", OUTCOME).build());
    }
    CommandSpec outcomes =
        running("Lists every order that the program can print.", "outcomes [OPTIONS] FILE")
            .addOption(OptionSpec.builder(JSON).description("Writes JSON.").build());
    CommandSpec root =
        command("Shows how the Node.js event loop runs a program. Opens the window by default.")
            .name("looplanes")
            .version(Product.NAME + " " + Product.VERSION)
            .addOption(
                OptionSpec.builder("-V", "--version")
                    .versionHelp(true)
                    .description("Shows the version.")
                    .build())
            .addPositional(file("The program to open in the window.").arity("0..1").build())
            .addSubcommand(RUN, run)
            .addSubcommand(EXPORT, export)
            .addSubcommand(OUTCOMES, outcomes);
    root.usageMessage()
        .customSynopsis("looplanes [FILE]", "       looplanes COMMAND [OPTIONS] FILE [-- ARGS]")
        .footer(
            "%nStatus 2 is wrong use, an unreadable file or something that Looplanes does not"
                + " simulate. Status 3 is a limit reached.");
    return new CommandLine(root).setExpandAtFiles(false);
  }

  private static CommandSpec command(String description) {
    CommandSpec command = CommandSpec.create();
    command.usageMessage().description(description).sortOptions(false);
    return command.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Shows this help.").build());
  }

  private static CommandSpec running(String description, String synopsis) {
    CommandSpec command =
        command(description)
            .addPositional(
                file("The program, or - for standard input.").arity("1").required(true).build())
            .addOption(
                option("cjs|esm", "Default: by extension, then by syntax, as in Node.", MODULE)
                    .build())
            .addOption(
                option("NAME", "node (24, the default), node18, node10 or browser.", RUNTIME)
                    .build())
            .addOption(option("SELECTOR", "In a browser, what the user clicks on.", CLICK).build())
            .addOption(option("N", "The limit on work; 0 lifts it.", MAX_OPS).build());
    command
        .usageMessage()
        .customSynopsis("looplanes " + synopsis + " [-- ARGS]")
        .footer("%nARGS follow the file in process.argv.");
    return command;
  }

  private static PositionalParamSpec.Builder file(String description) {
    return PositionalParamSpec.builder()
        .index("0")
        .paramLabel("FILE")
        .type(String.class)
        .description(description);
  }

  private static OptionSpec.Builder option(String label, String description, String... names) {
    return OptionSpec.builder(names).paramLabel(label).type(String.class).description(description);
  }
}
