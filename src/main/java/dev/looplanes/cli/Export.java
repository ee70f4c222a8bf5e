package dev.looplanes.cli;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.export.Excerpt;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.Exported;
import dev.looplanes.export.Film;
import dev.looplanes.export.FilmTooLong;
import dev.looplanes.export.Picture;
import dev.looplanes.export.TooManyStills;
import dev.looplanes.narration.Narrator;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Ending;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ParseResult;

/** The command that writes timelines as pictures. */
final class Export {
  private final ParseResult command;
  private final Simulator simulator;
  private final Terminal terminal;
  private final List<String> files;
  private final Destination destination;
  private final ExportOptions options;
  private final Locale language;

  /** Refuses what is wrong for every file alike, before any is run. */
  Export(ParseResult command, Simulator simulator, Terminal terminal) throws Refusal {
    this.command = command;
    this.simulator = simulator;
    this.terminal = terminal;
    this.files = command.matchedPositionalValue(0, List.of());
    this.destination = Destination.of(command, files);
    if (destination.type() == ExportOptions.FileType.GIF) {
      refuseWhatAFilmLacks(command);
    }
    this.options = PictureOptions.of(command, destination.type());
    this.language = PictureOptions.language(command);
    Request.checkOptions(command);
  }

  private static void refuseWhatAFilmLacks(ParseResult command) throws Refusal {
    if (command.hasMatchedOption(CommandSpecs.AT)) {
      throw new Refusal("--at draws stills; choose the steps of a film with --steps.");
    }
    if (command.hasMatchedOption(CommandSpecs.AXIS)) {
      throw new Refusal("--axis is about the timeline, and a film shows the stage.");
    }
  }

  /**
   * Gives the exit status: that of the first file with no picture, or else the first that is not 0.
   */
  int perform(List<String> arguments) throws Refusal {
    if (destination.type() == ExportOptions.FileType.HTML) {
      return new ExportPages(command, simulator, terminal, destination).perform(arguments);
    }
    int lost = 0;
    int cutShort = 0;
    for (String file : files) {
      try {
        int status = export(Request.of(command, file, arguments, terminal.in()));
        cutShort = cutShort != 0 ? cutShort : status;
      } catch (Refusal | TooManyStills | FilmTooLong e) {
        complain(file, String.valueOf(e.getMessage()));
        lost = lost != 0 ? lost : Refusal.STATUS;
      } catch (RuntimeException e) {
        complain(file, Main.blameOurselves(e));
        lost = Main.INTERNAL_ERROR;
      }
    }
    return lost != 0 ? lost : cutShort;
  }

  private void complain(String file, String message) {
    terminal.complain(
        files.size() == 1 || message.contains(file) ? message : file + ": " + message);
  }

  private int export(Request request) throws Refusal {
    Against against =
        command.hasMatchedOption(CommandSpecs.AGAINST)
            ? Against.parse(command.matchedOptionValue(CommandSpecs.AGAINST, ""), request)
            : null;
    SearchedProgram exhibit =
        SearchedProgram.explore(simulator, request.source(), request.settings());
    int shown = Request.outcomeIndex(command, exhibit.outcomes());
    if (against == null) {
      Comparison.Side run = exhibit.play(shown);
      write(Picture.ofRun(run, exhibit.firstFork(run).orElse(null)), request);
      terminal.writeNotes(request.name(), run.trace());
      return report(run, request);
    }
    Comparison comparison = against.comparedWith(exhibit, shown);
    write(Picture.of(comparison), request);
    Request second = against.edited() == null ? request : against.edited();
    if (second.name().equals(request.name())) {
      terminal.writeNotes(request.name(), comparison.first().trace(), comparison.second().trace());
    } else {
      terminal.writeNotes(request.name(), comparison.first().trace());
      terminal.writeNotes(second.name(), comparison.second().trace());
    }
    int status = report(comparison.first(), request);
    return status != 0 ? status : report(comparison.second(), second);
  }

  private void write(Picture picture, Request request) throws Refusal {
    int first = options.excerpt().first();
    if (first > picture.steps() && first != Excerpt.END) {
      throw new Refusal("there is no step " + first + ": the run has " + picture.steps() + ".");
    }
    String title =
        command.matchedOptionValue(CommandSpecs.TITLE, request.lesson().title().plainIn(language));
    Picture taught = picture.ofLesson(request.lessonWords(language));
    Narrator narrator = new Narrator(language);
    Exported pages =
        options.type() == ExportOptions.FileType.GIF
            ? Film.of(taught, title, narrator, options)
            : taught.layOut(title, narrator, options);
    String path = request.source().fileName();
    destination.write(pages, path.substring(path.lastIndexOf('/') + 1), terminal);
  }

  /** Gives the exit status. */
  private int report(Comparison.Side run, Request request) {
    request.remarkOn(run.trace(), terminal);
    Ending ending = run.trace().ending().orElseThrow();
    return ending.isCutShort() ? ending.status() : 0;
  }
}
