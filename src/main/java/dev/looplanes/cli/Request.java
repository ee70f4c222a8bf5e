package dev.looplanes.cli;

import dev.looplanes.export.LessonWords;
import dev.looplanes.folder.RealFolder;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Mistake;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.RequestWords;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.SourceFiles;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.traffic.BadTraffic;
import dev.looplanes.trace.traffic.Traffic;
import dev.looplanes.ui.export.LessonPages;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParseResult;

/**
 * A program to run, and how.
 *
 * @param name the file as the user gave it
 */
record Request(String name, Lesson lesson, Source source, Settings settings) {
  static final String STANDARD_INPUT = "-";

  /** Refuses the values that no program could make right. */
  static void checkOptions(ParseResult command) throws Refusal {
    runtime(command, Environment.NODE);
    moduleSystem(command);
    maxOps(command);
    traffic(command, Traffic.NONE);
  }

  static Request of(ParseResult command, String file, List<String> arguments, InputStream in)
      throws Refusal {
    boolean isPiped = file.equals(STANDARD_INPUT);
    String name = isPiped ? "standard input" : file;
    RealFolder folder = isPiped ? null : RealFolder.around(path(name));
    Lesson lesson = read(name, isPiped ? in : null);
    Settings needed = lesson.needs().settings();
    Environment runtime = runtime(command, needed.runtime());
    ModuleSystem chosen = moduleSystem(command);
    if (chosen == ModuleSystem.ES_MODULE && !runtime.hasEsModules()) {
      throw new Refusal(runtime.product() + " has no ES modules; leave out --module esm.");
    }
    String click = command.matchedOptionValue(CommandSpecs.CLICK, needed.click());
    if (command.hasMatchedOption(CommandSpecs.CLICK)
        && (runtime != Environment.BROWSER || click.isBlank())) {
      throw new Refusal("--click takes a selector, and needs --runtime browser.");
    }
    if (command.hasMatchedOption(CommandSpecs.REQUEST) && runtime == Environment.BROWSER) {
      throw new Refusal("--request needs Node, since a page has no server.");
    }
    Settings settings =
        needed
            .withRuntime(runtime)
            .withClick(click)
            .withHiddenSeconds(hiddenSeconds(command, runtime, needed.hiddenSeconds()))
            .withTraffic(traffic(command, needed.traffic()))
            .withModuleSystem(
                chosen == null && runtime.hasEsModules() ? needed.moduleSystem() : chosen)
            .withMaxOps(maxOps(command))
            .withArguments(arguments.isEmpty() ? needed.arguments() : arguments);
    return folder == null
        ? new Request(name, lesson, lesson.program(), settings)
        : new Request(
            name,
            lesson,
            new Source(folder.entry(), lesson.program().text()),
            settings.withFolder(folder));
  }

  static Lesson read(String name, @Nullable InputStream piped) throws Refusal {
    try {
      Lesson lesson =
          Lesson.of(
              name,
              piped != null ? SourceFiles.read("main.js", piped) : SourceFiles.read(path(name)));
      for (Mistake mistake : lesson.mistakes()) {
        if (mistake.castsDoubtOnTheRun()) {
          throw new Refusal(
              new Narrator(Locale.getDefault())
                  .mistake(mistake.kind(), name, mistake.line(), mistake.text()));
        }
      }
      return lesson;
    } catch (SourceFiles.Unreadable e) {
      throw new Refusal(new Narrator(Locale.getDefault()).unreadable(e.reason(), name), e);
    }
  }

  static Path path(String name) throws Refusal {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw new Refusal(
          name + " is not a file name that this system's locale allows; try a UTF-8 locale.", e);
    }
  }

  private static @Nullable ModuleSystem moduleSystem(ParseResult command) throws Refusal {
    if (!command.hasMatchedOption(CommandSpecs.MODULE)) {
      return null;
    }
    String value = command.matchedOptionValue(CommandSpecs.MODULE, "");
    return ModuleSystem.withId(value)
        .orElseThrow(() -> new Refusal("--module takes cjs or esm, not '" + value + "'."));
  }

  private static Environment runtime(ParseResult command, Environment otherwise) throws Refusal {
    String value = command.matchedOptionValue(CommandSpecs.RUNTIME, otherwise.id());
    return Environment.withId(value)
        .orElseThrow(
            () ->
                new Refusal("--runtime takes " + Environment.listIds() + ", not '" + value + "'."));
  }

  /** Each option takes the place of the lesson's fields of its name. */
  private static Traffic traffic(ParseResult command, Traffic needed) throws Refusal {
    try {
      return needed
          .withRequests(command.matchedOptionValue(CommandSpecs.REQUEST, needed.requestTexts()))
          .withReplies(command.matchedOptionValue(CommandSpecs.REPLY, needed.replyTexts()));
    } catch (BadTraffic mistake) {
      throw new Refusal(
          new RequestWords(new Narrator(Locale.getDefault()).phrases()).of(mistake), mistake);
    }
  }

  private static int hiddenSeconds(ParseResult command, Environment runtime, int otherwise)
      throws Refusal {
    if (!command.hasMatchedOption(CommandSpecs.HIDE)) {
      return otherwise;
    }
    if (runtime != Environment.BROWSER) {
      throw new Refusal("--hide needs --runtime browser.");
    }
    String value = command.matchedOptionValue(CommandSpecs.HIDE, "");
    return Settings.parseHiddenSeconds(value)
        .orElseThrow(
            () -> new Refusal("--hide takes whole seconds up to 3600, not '" + value + "'."));
  }

  private static long maxOps(ParseResult command) throws Refusal {
    if (!command.hasMatchedOption(CommandSpecs.MAX_OPS)) {
      return Settings.DEFAULT_MAX_OPS;
    }
    String value = command.matchedOptionValue(CommandSpecs.MAX_OPS, "");
    if (!value.matches("[0-9]{1,18}")) {
      throw new Refusal("--max-ops takes a whole number, or 0 for no limit, not '" + value + "'.");
    }
    return Long.parseLong(value);
  }

  LessonWords lessonWords(Locale language) {
    return LessonPages.wordsOf(lesson, language);
  }

  /** Adds the one line that Looplanes has to say about how the run ended, if it has any. */
  void remarkOn(Trace trace, Terminal terminal) {
    Ending ending = trace.ending().orElseThrow();
    Hint hint = ending.hint();
    if (hint == null && !ending.isCutShort()) {
      return;
    }
    Narrator narrator = new Narrator(Locale.getDefault());
    Span span = ending.span();
    String remark =
        (hint != null ? narrator.hint(hint, trace.runtime()) : narrator.ending(trace)).text();
    boolean isLiftable =
        ending instanceof Ending.LimitReached reached && reached.limit() == Limit.WORK;
    terminal.complain(
        Places.of(name, trace, span)
            + ": "
            + remark
            + (isLiftable ? " --max-ops 0 lifts this limit." : ""));
  }

  /** For a command that reports on a run, and so fails only if Looplanes cut that short. */
  int conclude(Trace trace, Terminal terminal) {
    terminal.writeNotes(name, trace);
    Ending ending = trace.ending().orElseThrow();
    if (ending.status() != 0) {
      remarkOn(trace, terminal);
    } else {
      terminal.writeExchanges(
          name, trace.exchanges().stream().filter(one -> !one.isAnswered()).limit(1).toList());
    }
    return ending.isCutShort() ? ending.status() : 0;
  }

  /** This request, set to play the order that {@code --outcome} names among the given ones. */
  Request playing(Outcomes outcomes, int index) {
    return new Request(name, lesson, source, settings.withOrder(outcomes.all().get(index).order()));
  }

  /** The index of the order that {@code --outcome} names: the first, if it is not given. */
  static int outcomeIndex(ParseResult command, Outcomes outcomes) throws Refusal {
    String value = command.matchedOptionValue(CommandSpecs.OUTCOME, "1");
    int count = outcomes.all().size();
    if (!value.matches("[1-9][0-9]{0,8}") || Integer.parseInt(value) > count) {
      throw new Refusal(
          "--outcome takes a number from 1 to "
              + count
              + " for this program, not '"
              + value
              + "'.");
    }
    return Integer.parseInt(value) - 1;
  }
}
