package dev.looplanes.cli;

import dev.looplanes.trace.Environment;
import dev.looplanes.ui.about.Product;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The commands and their options. Built by hand, as reading annotations slows every start. */
final class CommandSpecs {
  static final String RUN = "run";
  static final String EXPORT = "export";
  static final String OUTCOMES = "outcomes";
  static final String EXPLAIN = "explain";
  static final String PRACTICE = "practice";
  static final String COUNT = "--count";
  static final String SEED = "--seed";
  static final String OUTCOME = "--outcome";
  static final String JSON = "--json";
  static final String MODULE = "--module";
  static final String RUNTIME = "--runtime";
  static final String CLICK = "--click";
  static final String HIDE = "--hide";
  static final String REQUEST = "--request";
  static final String REPLY = "--reply";
  static final String MAX_OPS = "--max-ops";
  static final String OUTPUT = "--output";
  static final String TITLE = "--title";
  static final String AGAINST = "--against";
  static final String SLIDE = "--slide";
  static final String SCALE = "--scale";
  static final String THEME = "--theme";
  static final String NO_CODE = "--no-code";
  static final String STEPS = "--steps";
  static final String AT = "--at";
  static final String AXIS = "--axis";
  static final String VIEW = "--view";
  static final String TYPE = "--type";
  static final String LANG = "--lang";
  static final String QUESTION = "--question";
  static final String LESSON = "--lesson";
  static final String WORKSHEET = "--worksheet";
  static final String PAPER = "--paper";

  private CommandSpecs() {}

  static CommandLine create() {
    CommandSpec run =
        running(
            "Prints what Node would print, and exits with its status.",
            "run [OPTIONS] FILE",
            oneProgram());
    CommandSpec export = export();
    CommandSpec explain =
        running("Lists what went wrong in a run.", "explain [OPTIONS] FILE", oneProgram())
            .addOption(flag("Writes JSON.", JSON));
    for (CommandSpec playing : List.of(run, export, explain)) {
      playing.addOption(
          option("N", "Which of the orders that 'outcomes' lists. Default: 1.", OUTCOME).build());
    }
    CommandSpec outcomes =
        running(
                "Lists every order that the program can print.",
                "outcomes [OPTIONS] FILE",
                oneProgram())
            .addOption(flag("Writes JSON.", JSON));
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
            .addSubcommand(OUTCOMES, outcomes)
            .addSubcommand(EXPLAIN, explain)
            .addSubcommand(PRACTICE, practice());
    root.usageMessage()
        .customSynopsis("looplanes [FILE]", "       looplanes COMMAND [OPTIONS] FILE [-- ARGS]")
        .footer(
            "%nStatus 2 is wrong use, an unreadable file or something that Looplanes does not"
                + " simulate. Status 3 is a limit reached.");
    return new CommandLine(root).setExpandAtFiles(false);
  }

  private static CommandSpec practice() {
    CommandSpec practice =
        command("Writes puzzles as lesson files.")
            .addOption(
                option("FOLDER", "Where to write them.", "-o", OUTPUT).required(true).build())
            .addOption(option("N", "How many, up to 500. Default: 10.", COUNT).build())
            .addOption(
                option(
                        "S",
                        "The same seed and count give the same puzzles. Default: a new one.",
                        SEED)
                    .build());
    practice.usageMessage().customSynopsis("looplanes practice [--count N] [--seed S] -o FOLDER");
    return practice;
  }

  private static CommandSpec export() {
    PositionalParamSpec.Builder programs =
        file("The programs, or - for standard input.")
            .index("0..*")
            .arity("1..*")
            .type(List.class)
            .auxiliaryTypes(String.class);
    CommandSpec export =
        running(
                "Writes a run as a picture, a film, a page that plays or a worksheet.",
                "export [OPTIONS] FILE... -o OUT",
                programs)
            .addOption(
                option("OUT", "The .png, .svg, .gif or .html to write, or a folder.", "-o", OUTPUT)
                    .required(true)
                    .build())
            .addOption(flag("Makes 16:9 slides, not one full-length picture.", SLIDE))
            .addOption(flag("Leaves the program out.", NO_CODE))
            .addOption(
                flag("Leaves out the output, and all else that gives the answer away.", QUESTION))
            .addOption(flag("Adds a lesson's question and its explanation.", LESSON))
            .addOption(flag("Makes a worksheet to print, and its answer key.", WORKSHEET));
    Stream.of(
            option("N", "From 0.5 to 4. At 1, the default, a slide is 1920 pixels wide.", SCALE),
            option("light|dark", "Default: light.", THEME),
            option("A-B", "Only these steps. Either end may be left out.", STEPS),
            option("order|time", "Callbacks in order, the default, or time to scale.", AXIS),
            option(
                "N|end|A-B", "The stage at this step, or at each of these, not the timeline.", AT),
            option(
                "full|simple",
                "The stage shows every phase, the default, or only microtasks and macrotasks.",
                VIEW),
            option("png|svg|gif|html", "What to write into a folder. Default: png.", TYPE),
            option("a4|letter", "A worksheet's paper. Default: a4.", PAPER),
            option("en|vi", "The picture's language. Default: the system's.", LANG),
            option("TEXT", "Its heading. Default: a lesson's title, or the file's name.", TITLE),
            option(
                "OTHER",
                "Compares it with a second run: the FILE after an edit; try, for a lesson's change; or cjs, esm, a runtime's name and outcome=N, joined by commas.",
                AGAINST))
        .forEach(option -> export.addOption(option.build()));
    return export;
  }

  private static PositionalParamSpec.Builder oneProgram() {
    return file("The program, or - for standard input.").arity("1");
  }

  private static OptionSpec repeatable(String description, String name) {
    return option("TEXT", description + " May be repeated.", name)
        .type(List.class)
        .auxiliaryTypes(String.class)
        .build();
  }

  private static OptionSpec flag(String description, String name) {
    return OptionSpec.builder(name).description(description).build();
  }

  private static CommandSpec command(String description) {
    CommandSpec command = CommandSpec.create();
    command.usageMessage().description(description).sortOptions(false);
    return command.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Shows this help.").build());
  }

  private static CommandSpec running(
      String description, String synopsis, PositionalParamSpec.Builder programs) {
    CommandSpec command =
        command(description)
            .addPositional(programs.required(true).build())
            .addOption(
                option("cjs|esm", "Default: by extension, then by syntax, as in Node.", MODULE)
                    .build())
            .addOption(
                option("NAME", Environment.listIds() + ". Default: node, which is 24.", RUNTIME)
                    .build())
            .addOption(option("SELECTOR", "In a browser, what the user clicks on.", CLICK).build())
            .addOption(
                option("SECONDS", "In a browser, how long the user leaves the tab.", HIDE).build())
            .addOption(
                repeatable(
                    "Calls the program's server: \"GET /health at 50 ms\", or \"POST /jobs every 10 ms for 1 s body TEXT\".",
                    REQUEST))
            .addOption(
                repeatable(
                    "What another host answers: \"HOST/PATH status 500 after 2 s body TEXT\", or \"HOST fails\".",
                    REPLY))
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
