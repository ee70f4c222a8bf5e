package dev.looplanes.analysis.why;

import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What the search for a program's orders has found.
 *
 * @param consoles what each order prints
 */
public record KnownOrders(List<String> consoles, Verdict verdict) {
  /**
   * Whether two lines can swap.
   *
   * @param order for a race, one that has them the other way round, from 1
   */
  public record Standing(Kind kind, int order) {
    static final Standing UNSEARCHED = new Standing(Kind.UNSEARCHED, 0);

    /** What is known. */
    public enum Kind {
      RACE,
      /** The list of orders is whole, and each has both lines in this order. */
      FIXED,
      /** No known order swaps them, but there may be more, or one lacks either line. */
      NOT_SEEN,
      UNSEARCHED
    }
  }

  Standing standingOf(Trace trace, int earlier, int later) {
    if (!verdict.isRace()) {
      return new Standing(verdict.complete() ? Standing.Kind.FIXED : Standing.Kind.NOT_SEEN, 0);
    }
    List<String> own =
        trace.outputs().stream().map(Output::text).collect(Collectors.joining()).lines().toList();
    int first = lineOf(trace, earlier);
    int second = lineOf(trace, later);
    boolean isFixed = verdict.complete() && first < second && second < own.size();
    for (int order = 0; order < consoles.size() && first < second && second < own.size(); order++) {
      List<String> other = consoles.get(order).lines().toList();
      int one = placeIn(other, own, first);
      int two = placeIn(other, own, second);
      if (two >= 0 && one > two) {
        return new Standing(Standing.Kind.RACE, order + 1);
      }
      isFixed &= one >= 0 && one < two;
    }
    return new Standing(isFixed ? Standing.Kind.FIXED : Standing.Kind.NOT_SEEN, 0);
  }

  /** The line of the console on which that write's text begins. */
  private static int lineOf(Trace trace, int write) {
    long breaks = 0;
    for (Output output : trace.outputs().subList(0, write)) {
      breaks += output.text().chars().filter(unit -> unit == '\n').count();
    }
    return (int)
        (breaks
            + trace.outputs().get(write).text().chars().takeWhile(unit -> unit == '\n').count());
  }

  /**
   * Where another order has that line, or -1. The nth of equal lines is the nth there too. Times
   * and random values may differ, as long as the line is then still told from the others.
   */
  private int placeIn(List<String> other, List<String> own, int line) {
    String text = own.get(line);
    int place = nth(other, text::equals, count(own.subList(0, line), text::equals));
    if (place >= 0 || verdict.values().isEmpty()) {
      return place;
    }
    String shape = shapeOf(text);
    List<String> values = valuesOf(text);
    List<List<String>> alike =
        own.stream().filter(one -> shapeOf(one).equals(shape)).map(KnownOrders::valuesOf).toList();
    for (int value = 0; value < values.size(); value++) {
      int index = value;
      Predicate<String> fits =
          one ->
              shapeOf(one).equals(shape)
                  && (alike.size() == 1 || valuesOf(one).get(index).equals(values.get(index)));
      if (alike.stream().filter(one -> one.get(index).equals(values.get(index))).count() == 1
          && count(other, fits) == 1) {
        return nth(other, fits, 0);
      }
    }
    return -1;
  }

  private static String shapeOf(String line) {
    return Output.VALUE.matcher(line).replaceAll("0");
  }

  private static List<String> valuesOf(String line) {
    return Output.VALUE.matcher(line).results().map(MatchResult::group).toList();
  }

  private static long count(List<String> lines, Predicate<String> wanted) {
    return lines.stream().filter(wanted).count();
  }

  private static int nth(List<String> lines, Predicate<String> wanted, long before) {
    return IntStream.range(0, lines.size())
        .filter(index -> wanted.test(lines.get(index)))
        .skip(before)
        .findFirst()
        .orElse(-1);
  }
}
