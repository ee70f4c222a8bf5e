package dev.looplanes.cli;

import dev.looplanes.analysis.Variants;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.page.CourseSite;
import dev.looplanes.export.page.PageSubject;
import dev.looplanes.export.page.PlayingPage;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ParseResult;

/** The export of a page that plays, or of several as a course. */
final class ExportPages {
  private final ParseResult command;
  private final Simulator simulator;
  private final Terminal terminal;
  private final Destination destination;
  private final ExportOptions options;
  private final Locale language;
  private final List<String> files;
  private int cutShort;

  ExportPages(ParseResult command, Simulator simulator, Terminal terminal, Destination destination)
      throws Refusal {
    this.command = command;
    this.simulator = simulator;
    this.terminal = terminal;
    this.destination = destination;
    this.options = PictureOptions.of(command, destination.type());
    this.language = PictureOptions.language(command);
    this.files = command.matchedPositionalValue(0, List.of());
    refuse(
        "a page follows its reader's screen and theme",
        CommandSpecs.SLIDE,
        CommandSpecs.SCALE,
        CommandSpecs.THEME);
    refuse("a link names a step, as page.html#step=5", CommandSpecs.AT);
    refuse("a page has its own switches for module systems and orders", CommandSpecs.AGAINST);
    if (files.size() > 1) {
      refuse(
          "each program of a course has its own steps and orders",
          CommandSpecs.STEPS,
          CommandSpecs.OUTCOME);
    }
  }

  private void refuse(String why, String... names) throws Refusal {
    for (String name : names) {
      if (command.hasMatchedOption(name)) {
        throw new Refusal("leave out " + name + ": " + why + ".");
      }
    }
  }

  /** Gives the exit status, as {@link Export#perform} does. */
  int perform(List<String> arguments) throws Refusal {
    if (files.size() == 1) {
      writePage(Request.of(command, files.get(0), arguments, terminal.in()));
      return cutShort;
    }
    List<CourseSite.Entry> entries = new ArrayList<>();
    for (String file : files) {
      try {
        entries.add(entryOf(Request.of(command, file, arguments, terminal.in())));
      } catch (Refusal e) {
        String message = String.valueOf(e.getMessage());
        terminal.complain(message.contains(file) ? message : file + ": " + message);
      }
    }
    if (!entries.isEmpty()) {
      String title = command.matchedOptionValue(CommandSpecs.TITLE, "");
      destination.write(new CourseSite(title, entries, new Narrator(language)), "index", terminal);
    }
    return entries.size() < files.size() ? Refusal.STATUS : cutShort;
  }

  private void writePage(Request request) throws Refusal {
    SearchedProgram program = explore(request);
    Variants runs = variantsOf(request, program, Request.outcomeIndex(command, program.outcomes()));
    int steps = runs.shown().trace().steps().size();
    if (options.excerpt().first() > steps) {
      throw new Refusal(
          "there is no step " + options.excerpt().first() + ": the run has " + steps + ".");
    }
    String title =
        command.matchedOptionValue(CommandSpecs.TITLE, request.lesson().title().plainIn(language));
    PageSubject subject = new PageSubject(title, request.lessonWords(language), runs);
    destination.write(
        PlayingPage.of(subject, new Narrator(language), optionsFor(request)),
        nameOf(request),
        terminal);
  }

  private CourseSite.Entry entryOf(Request request) {
    String title = request.lesson().title().plainIn(language);
    return new CourseSite.Entry(
        nameOf(request),
        request.lesson().chapter().plainIn(language),
        title,
        optionsFor(request),
        () ->
            new PageSubject(
                title, request.lessonWords(language), variantsOf(request, explore(request), 0)));
  }

  private SearchedProgram explore(Request request) {
    return SearchedProgram.explore(simulator, request.source(), request.settings());
  }

  private Variants variantsOf(Request request, SearchedProgram program, int order) {
    Variants runs = program.variants(order);
    Trace trace = runs.shown().trace();
    terminal.writeNotes(request.name(), trace);
    request.remarkOn(trace, terminal);
    Ending ending = trace.ending().orElseThrow();
    if (cutShort == 0 && ending.isCutShort()) {
      cutShort = ending.status();
    }
    return runs;
  }

  private ExportOptions optionsFor(Request request) {
    Lesson lesson = request.lesson();
    return options
        .withAxis(
            lesson.opensToScale() && !command.hasMatchedOption(CommandSpecs.AXIS)
                ? Axis.TIME
                : options.axis())
        .withDetail(
            lesson.opensSimple() && !command.hasMatchedOption(CommandSpecs.VIEW)
                ? StageDetail.SIMPLE
                : options.detail());
  }

  private static String nameOf(Request request) {
    String path = request.source().fileName();
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
