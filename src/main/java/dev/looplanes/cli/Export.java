package dev.looplanes.cli;

import dev.looplanes.simulation.Exhibit;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.timeline.Picture;
import dev.looplanes.trace.Comparison;
import dev.looplanes.trace.Ending;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine.ParseResult;

/** The command that writes the timeline as a picture. */
final class Export {
  private Export() {}

  static int perform(ParseResult command, Request request, Simulator simulator, Terminal terminal)
      throws Refusal {
    Path picture = destination(command.matchedOptionValue(Grammar.OUTPUT, ""));
    String title = command.matchedOptionValue(Grammar.TITLE, request.title());
    Against against =
        command.hasMatchedOption(Grammar.AGAINST)
            ? Against.parse(command.matchedOptionValue(Grammar.AGAINST, ""), request.settings())
            : null;
    Exhibit exhibit = Exhibit.explore(simulator, request.source(), request.settings());
    int shown = Request.outcomeIndex(command, exhibit.outcomes());
    if (against == null) {
      Comparison.Side run = exhibit.play(shown);
      write(Picture.ofRun(run, exhibit.firstFork(run).orElse(null)), title, picture);
      return report(run, request, terminal);
    }
    Comparison comparison = against.comparedWith(exhibit, shown);
    write(Picture.of(comparison), title, picture);
    int status = report(comparison.first(), request, terminal);
    return status != 0 ? status : report(comparison.second(), request, terminal);
  }

  private static void write(Picture content, String title, Path picture) throws Refusal {
    try {
      content.write(title, picture);
    } catch (IOException e) {
      throw new Refusal(picture + " cannot be written: " + causeOf(e) + ".", e);
    }
  }

  /** Gives the exit status. */
  private static int report(Comparison.Side run, Request request, Terminal terminal) {
    request.remarkOn(run.trace(), terminal);
    Ending ending = run.trace().ending().orElseThrow();
    return ending.isCutShort() ? ending.status() : 0;
  }

  /** Checked before the run, which may be long. */
  private static Path destination(String name) throws Refusal {
    Path picture = Request.path(name);
    if (Files.isDirectory(picture)) {
      throw new Refusal(name + " is a folder; name the picture, such as timeline.png.");
    }
    if (!Picture.canWrite(picture)) {
      throw new Refusal(name + " must end in .png or .svg.");
    }
    Path folder = picture.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      throw new Refusal(name + " cannot be written: there is no folder " + folder + ".");
    }
    return picture;
  }

  /** Without the name of the temporary file, which the exception's message holds. */
  private static String causeOf(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String cause =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return Objects.requireNonNullElse(cause, "the folder does not take new files");
  }
}
