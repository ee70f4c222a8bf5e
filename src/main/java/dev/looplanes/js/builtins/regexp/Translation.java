package dev.looplanes.js.builtins.regexp;

import dev.looplanes.js.value.Halt;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A parsed pattern spelled so that Java matches what JavaScript would, or else refused. */
final class Translation {
  /** Java's lookbehind needs a bound, which is no limit on an input shorter than it. */
  private static final int LONGEST_LOOKBEHIND = 1000;

  /**
   * Never runs. Java stops remembering failed rounds once it sees a back-reference, so a pattern
   * that is exponential in V8 is here too; and it steps by code points once it sees a wide
   * character.
   */
  private static final String SWITCHES = "(?:(?<unused>\uD83D\uDE00)\\k<unused>){0}";

  private static final String REST_OF_INPUT = CharacterParser.ANY + "*+";

  /**
   * What encloses a term.
   *
   * @param loops the groups that span a round of each enclosing loop
   * @param skippedIn those of them in which a round may go without the term
   */
  private record Context(List<Integer> loops, List<Integer> skippedIn, boolean behind) {
    Context optional() {
      return new Context(loops, loops, behind);
    }

    Context inLoop(int round) {
      return new Context(
          Stream.concat(loops.stream(), Stream.of(round)).toList(), skippedIn, behind);
    }
  }

  private final StringBuilder java = new StringBuilder();
  private final NavigableMap<Integer, Capture> captures = new TreeMap<>();
  private final boolean hasReferences;
  private int javaGroups;
  private int longestInput = Integer.MAX_VALUE;

  Translation(Term pattern, String flags) {
    hasReferences = pattern.contains(Term.Reference.class::isInstance);
    // Java 17 reads past the end when it compares wide characters without regard to case.
    refuseIf(
        hasReferences && flags.contains("i") && flags.contains("u"),
        "a back-reference under the flags i and u");
    write(pattern, new Context(List.of(), List.of(), false));
    java.append(SWITCHES);
  }

  String java() {
    return java.toString();
  }

  /** By JavaScript's numbers. A group that can never be set is absent. */
  Map<Integer, Capture> captures() {
    return captures;
  }

  int longestInput() {
    return longestInput;
  }

  private void write(Term term, Context context) {
    if (term instanceof Term.OneOf set) {
      java.append(set.java());
    } else if (term instanceof Term.Assertion assertion) {
      java.append(assertion.java());
    } else if (term instanceof Term.Reference reference) {
      writeReference(reference, context);
    } else if (term instanceof Term.Group group) {
      writeGroup(group, context);
    } else if (term instanceof Term.Look look) {
      writeLook(look, context);
    } else if (term instanceof Term.Repeat repeat) {
      writeRepeat(repeat, context);
    } else if (term instanceof Term.Choice choice) {
      writeChoice(choice, context);
    } else {
      term.parts().forEach(part -> write(part, context));
    }
  }

  private void writeChoice(Term.Choice choice, Context context) {
    String separator = "(?:";
    for (Term option : choice.parts()) {
      // The empty lookahead lets the meter see a choice that reads nothing.
      java.append(separator).append(option.canBeEmpty() ? "(?=)" : "");
      write(option, context.optional());
      separator = "|";
    }
    java.append(')');
  }

  /** Writes text that opens one Java group, and gives that group's number. */
  private int open(String text) {
    java.append(text);
    return ++javaGroups;
  }

  private void writeGroup(Term.Group group, Context context) {
    int number = open("(");
    write(group.body(), context);
    java.append(')');
    captures.put(
        group.number(),
        new Capture(number, hasReferences ? open("()") : number, context.skippedIn()));
  }

  /** In JavaScript a reference to a group that is not set matches, as nothing. */
  private void writeReference(Term.Reference reference, Context context) {
    Capture capture = captures.get(reference.group());
    refuseIf(
        context.behind() || (capture != null && !capture.rounds().isEmpty()),
        "such a back-reference");
    if (capture != null) {
      java.append(
          "(?:(?!\\"
              + capture.witness()
              + ")|\\"
              + capture.witness()
              + "\\"
              + capture.group()
              + ")");
    }
  }

  /** Java never takes back what a lookaround captured. */
  private void writeLook(Term.Look look, Context context) {
    boolean capturing = hasGroups(look);
    if (capturing && (!look.negative() || hasReferences)) {
      boolean unreliable =
          !context.skippedIn().isEmpty()
              || look.contains(
                  term -> look.behind() ? varies(term) : maySkip(term) && hasGroups(term));
      refuseIf(unreliable, "such a group inside a lookaround");
    }
    java.append(look.behind() ? "(?<" : "(?").append(look.negative() ? '!' : '=');
    int groupsBefore = javaGroups;
    write(look.body(), new Context(List.of(), List.of(), look.behind() || context.behind()));
    java.append(')');
    if (look.negative()) {
      captures.values().removeIf(capture -> capture.group() > groupsBefore);
    } else if (capturing) {
      int witness = open("()");
      captures.replaceAll(
          (number, capture) ->
              capture.group() > groupsBefore
                  ? new Capture(capture.group(), witness, List.of())
                  : capture);
    }
  }

  private void writeRepeat(Term.Repeat repeat, Context context) {
    int most = repeat.most();
    if (context.behind() && most > LONGEST_LOOKBEHIND) {
      longestInput = LONGEST_LOOKBEHIND;
      most = Math.max(LONGEST_LOOKBEHIND, repeat.least());
    }
    if (repeat.body() instanceof Term.OneOf set) {
      java.append(set.java());
    } else {
      writeRound(repeat, repeat.least() == 0 ? context.optional() : context);
    }
    java.append('{')
        .append(repeat.least())
        .append(',')
        .append(most == Term.UNBOUNDED ? "" : String.valueOf(most))
        .append(repeat.greedy() ? "}" : "}?");
  }

  private void writeRound(Term.Repeat repeat, Context context) {
    Term body = repeat.body();
    boolean capturing = hasGroups(body);
    boolean mayPreferEmpty = body.contains(Translation::triesShorterFirst);
    boolean guarded =
        body.canBeEmpty() && repeat.most() > repeat.least() && (capturing || mayPreferEmpty);
    boolean firstMayBeEmpty = guarded && repeat.least() == 1;
    refuseIf(
        (body.canBeEmpty() && (repeat.least() > 1 || context.behind()))
            || (firstMayBeEmpty && (mayPreferEmpty || !context.loops().isEmpty())),
        "such a repetition of what may be empty");
    int atFirstRound = firstMayBeEmpty ? open("(?=(" + REST_OF_INPUT + "))") : 0;
    java.append("(?:");
    if (guarded || (capturing && repeat.most() > 1)) {
      int round = open("(");
      write(body, repeat.most() > 1 ? context.inLoop(round) : context);
      // Java's shortcut for a round without alternatives does not restore groups when it
      // backtracks.
      java.append("|(?!))").append(guarded ? notEmpty(round, atFirstRound) : "");
    } else {
      write(body, context);
    }
    java.append(')');
  }

  /**
   * JavaScript rejects an optional round that matches nothing, where Java accepts it and stops.
   * Only an empty group matches again at the end of the input.
   *
   * @param atFirstRound the group that holds the input from where an empty round is allowed, or 0
   */
  private static String notEmpty(int round, int atFirstRound) {
    String optional = atFirstRound == 0 ? "" : "(?!\\" + atFirstRound + ")";
    return "(?-i:(?!(?=\\" + round + ")" + optional + REST_OF_INPUT + "\\" + round + "))";
  }

  private static boolean hasGroups(Term term) {
    return term.contains(Term.Group.class::isInstance);
  }

  private static boolean maySkip(Term term) {
    return term instanceof Term.Choice
        || (term instanceof Term.Repeat repeat && repeat.least() == 0);
  }

  private static boolean varies(Term term) {
    return term instanceof Term.Choice
        || (term instanceof Term.Repeat repeat && repeat.least() < repeat.most());
  }

  private static boolean triesShorterFirst(Term term) {
    List<Term> parts = term.parts();
    return term instanceof Term.Choice
        ? parts.subList(0, parts.size() - 1).stream().anyMatch(Term::canBeEmpty)
        : term instanceof Term.Repeat repeat && !repeat.greedy();
  }

  private static void refuseIf(boolean unfaithful, String construct) {
    if (unfaithful) {
      throw new Halt.Unsupported("RegExp with " + construct);
    }
  }
}
