package dev.looplanes.cli;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.export.ExportOptions.FileType;
import dev.looplanes.export.Paper;
import dev.looplanes.export.PrintedExercise;
import dev.looplanes.export.Worksheet;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Ending;
import dev.looplanes.ui.export.Exercises;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.ParseResult;

/** What {@code export --worksheet} does: one worksheet of all the programs, or one of each. */
final class ExportWorksheet {
  private static final List<String> ONLY_FOR_PICTURES =
      List.of(
          CommandSpecs.SLIDE,
          CommandSpecs.AT,
          CommandSpecs.STEPS,
          CommandSpecs.AXIS,
          CommandSpecs.AGAINST,
          CommandSpecs.SCALE,
          CommandSpecs.THEME,
          CommandSpecs.NO_CODE,
          CommandSpecs.QUESTION,
          CommandSpecs.LESSON,
          CommandSpecs.OUTCOME);

  private final ParseResult command;
  private final Simulator simulator;
  private final Terminal terminal;
  private final List<String> files;
  private final Path output;
  private final boolean isOneForAll;
  private final Destination destination;
  private final Paper paper;
  private final StageDetail detail;
  private final Locale language;
  private final Narrator narrator;
  private int cutShort;

  static boolean isAskedBy(ParseResult command) {
    return command.hasMatchedOption(CommandSpecs.WORKSHEET)
        || command.hasMatchedOption(CommandSpecs.PAPER);
  }

  /** Refuses what is wrong for every file alike, before any is run. */
  ExportWorksheet(ParseResult command, Simulator simulator, Terminal terminal) throws Refusal {
    refuseOtherOptions(command);
    this.command = command;
    this.simulator = simulator;
    this.terminal = terminal;
    this.files = command.matchedPositionalValue(0, List.of());
    String name = command.matchedOptionValue(CommandSpecs.OUTPUT, "");
    this.output = Request.path(name);
    this.isOneForAll =
        !(Files.isDirectory(output) || name.endsWith("/") || name.endsWith(File.separator));
    if (isOneForAll && FileType.of(output).orElse(null) != FileType.HTML) {
      throw new Refusal(
          "a worksheet is HTML, so -o takes a name that ends in .html, or in / for a folder.");
    }
    this.destination = Destination.of(command, isOneForAll ? files.subList(0, 1) : files);
    this.paper = paper(command);
    this.detail = PictureOptions.of(command, FileType.HTML).detail();
    this.language = PictureOptions.language(command);
    this.narrator = new Narrator(language);
    Request.checkOptions(command);
  }

  private static void refuseOtherOptions(ParseResult command) throws Refusal {
    if (!command.hasMatchedOption(CommandSpecs.WORKSHEET)) {
      throw new Refusal("--paper is a worksheet's, so it needs --worksheet.");
    }
    for (String option : ONLY_FOR_PICTURES) {
      if (command.hasMatchedOption(option)) {
        throw new Refusal(option + " does not go with --worksheet.");
      }
    }
    if (PictureOptions.type(command).orElse(FileType.HTML) != FileType.HTML) {
      throw new Refusal("a worksheet is HTML; leave out --type.");
    }
  }

  private static Paper paper(ParseResult command) throws Refusal {
    String value = command.matchedOptionValue(CommandSpecs.PAPER, Paper.A4.id());
    return Stream.of(Paper.values())
        .filter(paper -> paper.id().equalsIgnoreCase(value))
        .findFirst()
        .orElseThrow(() -> new Refusal("--paper takes a4 or letter, not '" + value + "'."));
  }

  /** Gives the exit status: that of a refusal, or else of the first run that was cut short. */
  int perform(List<String> arguments) throws Refusal {
    if (isOneForAll) {
      writeOneForAll(arguments);
      return cutShort;
    }
    boolean isAnyLost = false;
    for (String file : files) {
      try {
        Request request = read(file, arguments);
        String path = request.source().fileName();
        Worksheet sheet =
            new Worksheet("", List.of(exercise(request, true)), paper, detail, narrator);
        destination.write(sheet, path.substring(path.lastIndexOf('/') + 1), terminal);
      } catch (Refusal e) {
        terminal.complain(String.valueOf(e.getMessage()));
        isAnyLost = true;
      }
    }
    return isAnyLost ? Refusal.STATUS : cutShort;
  }

  /** Writes nothing unless every program can be read: a missing exercise is easily overlooked. */
  private void writeOneForAll(List<String> arguments) throws Refusal {
    List<Request> requests = new ArrayList<>();
    for (String file : files) {
      requests.add(read(file, arguments));
    }
    boolean isAlone = requests.size() == 1;
    Worksheet sheet =
        new Worksheet(
            isAlone ? "" : command.matchedOptionValue(CommandSpecs.TITLE, ""),
            requests.stream().map(request -> exercise(request, isAlone)).toList(),
            paper,
            detail,
            narrator);
    for (Path file : sheet.filesFor(output)) {
      if (files.stream().anyMatch(program -> isSameFile(file, program))) {
        throw new Refusal(file + " is a program being exported; name another place with -o.");
      }
    }
    destination.write(sheet, "", terminal);
  }

  private static boolean isSameFile(Path file, String program) {
    try {
      return Files.isSameFile(
          file, Path.of(program.equals(Request.STANDARD_INPUT) ? "/dev/stdin" : program));
    } catch (IOException noSuchFile) {
      return false;
    }
  }

  private Request read(String file, List<String> arguments) throws Refusal {
    try {
      return Request.of(command, file, arguments, terminal.in());
    } catch (Refusal e) {
      String message = String.valueOf(e.getMessage());
      throw files.size() == 1 || message.contains(file) ? e : new Refusal(file + ": " + message, e);
    }
  }

  private PrintedExercise exercise(Request request, boolean takesTheTitle) {
    SearchedProgram program =
        SearchedProgram.explore(simulator, request.source(), request.settings());
    Comparison.Side first = program.play(0);
    terminal.writeNotes(request.name(), first.trace());
    request.remarkOn(first.trace(), terminal);
    Ending ending = first.trace().ending().orElseThrow();
    if (cutShort == 0 && ending.isCutShort()) {
      cutShort = ending.status();
    }
    String title = request.lesson().title().plainIn(language);
    return Exercises.of(
        takesTheTitle ? command.matchedOptionValue(CommandSpecs.TITLE, title) : title,
        request.lessonWords(language),
        program,
        first,
        narrator);
  }
}
