package dev.looplanes.cli;

import dev.looplanes.simulation.Outcomes;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.timeline.Picture;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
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
    String title = command.matchedOptionValue(Grammar.TITLE, request.source().fileName());
    Outcomes outcomes = simulator.outcomes(request.source(), request.settings());
    int shown = Request.outcomeIndex(command, outcomes);
    Trace trace = simulator.run(request.source(), request.playing(outcomes, shown).settings());
    try {
      Picture.write(
          trace,
          trace.ending().orElseThrow() instanceof Ending.InvalidSyntax
              ? null
              : outcomes.verdict(shown),
          title,
          picture);
    } catch (IOException e) {
      throw new Refusal(picture + " cannot be written: " + causeOf(e) + ".", e);
    }
    request.remarkOn(trace, terminal);
    Ending ending = trace.ending().orElseThrow();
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
