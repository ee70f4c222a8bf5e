package dev.looplanes.ui.lessons;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.findings.Finding;
import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.Goal;
import dev.looplanes.lessons.GoalCheck;
import dev.looplanes.narration.FindingSentences;
import dev.looplanes.narration.Sentence;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A check of a fix, with what its words need.
 *
 * @param traces by their order, the runs in which a goal was not met
 */
record GoalReport(GoalCheck check, Verdict verdict, int orders, Map<Integer, Trace> traces) {
  private static final int LONGEST_LINE = 60;

  /** Blocks while it plays the orders. */
  static GoalReport of(Exercise.Fixing task, SearchedProgram program) {
    GoalCheck check = GoalCheck.of(task, program);
    Map<Integer, Trace> traces = new HashMap<>();
    check.results().stream()
        .filter(result -> result.status() != GoalCheck.Status.MET)
        .forEach(
            result -> traces.computeIfAbsent(result.order(), order -> program.play(order).trace()));
    return new GoalReport(check, program.outcomes().verdict(), program.orders(), traces);
  }

  static Sentence nameOf(Goal goal, Words words) {
    if (goal instanceof Goal.Prints prints) {
      List<Sentence.Fragment> parts = new ArrayList<>();
      for (String line : prints.lines()) {
        parts.add(
            new Sentence.Fragment(parts.isEmpty() ? words.get("goal.prints") + " " : ", ", false));
        parts.add(new Sentence.Fragment(line, true));
      }
      return new Sentence(parts);
    }
    if (goal instanceof Goal.TimersOnTime timers) {
      return say(words, "goal.timers", time(timers.late().toNanos(), words));
    }
    if (goal instanceof Goal.EndsWithin ends) {
      return say(words, "goal.ends", time(ends.time().toNanos(), words));
    }
    if (goal instanceof Goal.AnswersWithin answers) {
      return say(
          words,
          "goal.answers",
          Sentence.code(answers.path()),
          time(answers.time().toNanos(), words));
    }
    return say(words, goal instanceof Goal.NoFindings ? "goal.noFindings" : "goal.exits");
  }

  /** What happened instead, or why that is not known. */
  Sentence remarkOn(GoalCheck.Result result, Words words) {
    if (result.status() == GoalCheck.Status.MET) {
      return say(words, orders > 1 ? "goal.metInAll" : "goal.met", orders);
    }
    Trace trace = requireNonNull(traces.get(result.order()));
    if (result.status() == GoalCheck.Status.UNKNOWN) {
      return say(
          words,
          trace.ending().orElseThrow().isUnfinished()
              ? "goal.unknown.unfinished"
              : verdict.complete() ? "goal.unknown.folded" : "goal.unknown.orders");
    }
    Sentence miss = missOf(result, trace, words);
    return orders > 1 ? say(words, "goal.inOrder", result.order() + 1, orders, miss) : miss;
  }

  private static Sentence missOf(GoalCheck.Result result, Trace trace, Words words) {
    Ending ending = trace.ending().orElseThrow();
    Goal goal = result.goal();
    if (ending instanceof Ending.InvalidSyntax || ending instanceof Ending.Crashed) {
      return say(words, ending instanceof Ending.Crashed ? "goal.crashed" : "goal.invalid");
    }
    if (goal instanceof Goal.Prints prints) {
      return otherLine(prints.lines(), trace, words);
    }
    if (goal instanceof Goal.NoFindings) {
      FindingSentences sentences = new FindingSentences(words.narrator(), trace);
      return say(words, "goal.found", sentences.title(Finding.allIn(trace).get(0)));
    }
    String time = time(result.nanos(), words);
    if (goal instanceof Goal.TimersOnTime) {
      return say(words, "goal.late", time);
    }
    if (goal instanceof Goal.AnswersWithin) {
      return say(words, result.nanos() > 0 ? "goal.slow" : "goal.unanswered", time);
    }
    if (result.nanos() > 0) {
      return say(words, "goal.longer", time);
    }
    return ending instanceof Ending.LimitReached
        ? say(words, "goal.neverExits")
        : words.narrator().ending(trace);
  }

  private static Sentence otherLine(List<String> wanted, Trace trace, Words words) {
    List<String> printed =
        Output.withoutColours(trace.textOn(Output.Channel.STDOUT))
            .lines()
            .limit(wanted.size() + 1L)
            .map(String::strip)
            .toList();
    int at = Arrays.mismatch(wanted.toArray(), printed.toArray());
    if (at == printed.size()) {
      return say(words, "goal.missingLine", code(wanted.get(at)));
    }
    return at == wanted.size()
        ? say(words, "goal.extraLine", code(printed.get(at)))
        : say(words, "goal.otherLine", code(printed.get(at)), code(wanted.get(at)));
  }

  private static Sentence code(String line) {
    return Sentence.code(
        line.codePointCount(0, line.length()) > LONGEST_LINE
            ? line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE)) + "…"
            : line.isEmpty() ? "''" : line);
  }

  private static String time(long nanos, Words words) {
    return words.narrator().duration(nanos);
  }

  private static Sentence say(Words words, String key, Object... arguments) {
    return words.say(Environment.NODE, key, arguments);
  }
}
