package dev.looplanes.lessons;

import dev.looplanes.analysis.findings.Finding;
import dev.looplanes.js.syntax.lexer.Highlight;
import dev.looplanes.js.syntax.lexer.Highlighter;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A program held to an exercise's goals, in every order that it can print.
 *
 * @param results one for each goal
 * @param lost the code that had to stay and is gone
 */
public record GoalCheck(List<Result> results, List<String> lost) {
  /** From the best to the worst. */
  public enum Status {
    MET,
    /** No run missed it, but a run was cut short or the list of orders is not whole. */
    UNKNOWN,
    MISSED
  }

  /**
   * How one goal fared.
   *
   * @param order the index of the first order that fared so
   * @param step where that shows
   * @param nanos the time that missed a goal about time, or else 0
   */
  public record Result(Goal goal, Status status, int order, int step, long nanos) {}

  private record Miss(int step, long nanos) {}

  public boolean isSolved() {
    return lost.isEmpty() && results.stream().allMatch(result -> result.status == Status.MET);
  }

  /** Blocks while it plays each order. */
  public static GoalCheck of(Exercise.Fixing exercise, SearchedProgram program) {
    Verdict verdict = program.outcomes().verdict();
    Status atBest =
        verdict.complete() || verdict.gap() == Verdict.Gap.REQUEST_TIMES
            ? Status.MET
            : Status.UNKNOWN;
    List<Result> results = new ArrayList<>();
    exercise.goals().forEach(goal -> results.add(new Result(goal, atBest, 0, 0, 0)));
    for (int order = 0; order < program.orders(); order++) {
      Trace trace = program.play(order).trace();
      for (int i = 0; i < results.size(); i++) {
        Result here = judge(results.get(i).goal, order, trace);
        if (here.status.compareTo(results.get(i).status) > 0) {
          results.set(i, here);
        }
      }
    }
    String code = withoutComments(program.source().text());
    return new GoalCheck(
        List.copyOf(results),
        exercise.kept().stream().filter(kept -> !holds(code, packed(kept))).toList());
  }

  private static Result judge(Goal goal, int order, Trace trace) {
    Ending ending = trace.ending().orElseThrow();
    Optional<Miss> miss =
        ending instanceof Ending.Crashed || ending instanceof Ending.InvalidSyntax
            ? atTheEnd(trace, 0)
            : missOf(goal, trace, ending);
    boolean isKnown =
        !ending.isUnfinished() && !(goal instanceof Goal.TimersOnTime && mayHideATimer(trace));
    return miss.map(at -> new Result(goal, Status.MISSED, order, at.step, at.nanos))
        .orElse(
            new Result(
                goal, isKnown ? Status.MET : Status.UNKNOWN, order, trace.steps().size() - 1, 0));
  }

  private static Optional<Miss> missOf(Goal goal, Trace trace, Ending ending) {
    if (goal instanceof Goal.Prints prints) {
      return otherLine(prints.lines(), trace, ending);
    }
    if (goal instanceof Goal.TimersOnTime timers) {
      return trace.journal().callbacks().stream()
          .filter(
              run ->
                  run.task().timing() != null
                      && !run.isHidden()
                      && lateness(run) > timers.late().toNanos())
          .max(Comparator.comparingLong(GoalCheck::lateness))
          .map(run -> new Miss(trace.stepOf(run.startedIn()), lateness(run)));
    }
    if (goal instanceof Goal.AnswersWithin answers) {
      return slowAnswer(answers, trace, ending);
    }
    if (goal instanceof Goal.NoFindings) {
      return Finding.allIn(trace).stream().findFirst().map(finding -> new Miss(finding.step(), 0));
    }
    long end = trace.steps().get(trace.steps().size() - 1).state().at();
    if (goal instanceof Goal.EndsWithin ends && end > ends.time().toNanos()) {
      return atTheEnd(trace, end);
    }
    return ending.isUnfinished() || ending.status() == 0 ? Optional.empty() : atTheEnd(trace, 0);
  }

  private static Optional<Miss> otherLine(List<String> wanted, Trace trace, Ending ending) {
    List<String> printed =
        Output.withoutColours(trace.textOn(Output.Channel.STDOUT))
            .lines()
            .map(String::strip)
            .toList();
    int same = 0;
    while (same < printed.size()
        && same < wanted.size()
        && printed.get(same).equals(wanted.get(same))) {
      same++;
    }
    if (same == printed.size()) {
      return same == wanted.size() || ending.isUnfinished() ? Optional.empty() : atTheEnd(trace, 0);
    }
    long lines = 0;
    for (Output write : trace.outputs()) {
      lines +=
          write.channel() == Output.Channel.STDOUT
              ? write.text().chars().filter(c -> c == '\n').count()
              : 0;
      if (lines > same) {
        return Optional.of(new Miss(write.step(), 0));
      }
    }
    return atTheEnd(trace, 0);
  }

  private static Optional<Miss> slowAnswer(Goal.AnswersWithin goal, Trace trace, Ending ending) {
    List<Exchange> asked =
        trace.exchanges().stream().filter(one -> one.path().equals(goal.path())).toList();
    long worst =
        asked.stream().filter(Exchange::isAnswered).mapToLong(Exchange::latency).max().orElse(0);
    if (worst > goal.time().toNanos()) {
      return atTheEnd(trace, worst);
    }
    boolean areServed =
        !asked.isEmpty() && asked.stream().allMatch(one -> one.isAnswered() && one.status() < 400);
    return areServed || ending.isUnfinished() ? Optional.empty() : atTheEnd(trace, 0);
  }

  private static long lateness(CallbackRun run) {
    return run.from() - run.task().readyAt();
  }

  /** The journal leaves out callbacks deep within a fold. */
  private static boolean mayHideATimer(Trace trace) {
    return trace.journal().callbacksInAll() > trace.journal().callbacks().size() + 1
        && trace.steps().stream()
            .anyMatch(
                step ->
                    step.event() instanceof Event.Folded fold
                        && fold.cycle().stream().anyMatch(task -> task.timing() != null));
  }

  private static Optional<Miss> atTheEnd(Trace trace, long nanos) {
    return Optional.of(new Miss(trace.steps().size() - 1, nanos));
  }

  /** An ellipsis stands for any code. */
  private static boolean holds(String code, String kept) {
    int from = 0;
    for (String piece : kept.split("…", -1)) {
      int found = code.indexOf(piece, from);
      if (found < 0) {
        return false;
      }
      from = found + piece.length();
    }
    return true;
  }

  private static String withoutComments(String text) {
    StringBuilder code = new StringBuilder();
    int done = 0;
    for (Highlight piece : Highlighter.highlight(text)) {
      if (piece.style() == Highlight.Style.COMMENT) {
        code.append(text, done, piece.start());
        done = piece.end();
      }
    }
    return packed(code.append(text, done, text.length()).toString());
  }

  /** Spacing, semicolons and the kind of quotes are the learner's to choose. */
  private static String packed(String code) {
    return code.replaceAll("[\\s;]", "").replaceAll("[\"`]", "'");
  }
}
