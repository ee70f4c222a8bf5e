package dev.looplanes.analysis.edit;

import dev.looplanes.analysis.edit.Change.Certainty;
import dev.looplanes.analysis.edit.Change.PrintedLine;
import dev.looplanes.analysis.edit.Partners.Overtaken;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Output;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Finds the most telling difference in what two runs print, and asks their searches about it. */
final class OutputChanges {
  /** So many reordered pairs are tried, to find one that is not a race on both sides. */
  private static final int MOST_PAIRS = 200;

  /** A run's lines, and the index of the output that each is part of. */
  private record Printed(List<String> texts, List<Integer> writes) {
    static Printed of(EditedRun run) {
      Printed printed = new Printed(new ArrayList<>(), new ArrayList<>());
      List<Output> outputs = run.trace().outputs();
      boolean fails =
          run.ending() instanceof Ending.Crashed || run.ending() instanceof Ending.InvalidSyntax;
      for (int write = 0; write < outputs.size(); write++) {
        // A crash report quotes lines and their numbers, which any edit moves.
        if (!fails || outputs.get(write).step() < run.trace().steps().size() - 1) {
          for (String text : linesOf(outputs.get(write).text())) {
            printed.texts.add(text);
            printed.writes.add(write);
          }
        }
      }
      return printed;
    }

    PrintedLine line(int index) {
      String text = texts.get(index);
      int rank =
          Collections.frequency(texts, text) == 1
              ? 0
              : Collections.frequency(texts.subList(0, index + 1), text);
      return new PrintedLine(text, rank, writes.get(index));
    }
  }

  /** A pair that is printed the other way round, and how sure its order is on each side. */
  private record Candidate(Overtaken pair, Certainty before, Certainty after) {
    int doubt() {
      return doubtOf(before) + doubtOf(after);
    }

    private static int doubtOf(Certainty certainty) {
      return switch (certainty) {
        case FIXED -> 0;
        case RACE -> 1;
        case UNKNOWN -> 2;
      };
    }
  }

  private final EditedRun before;
  private final EditedRun after;
  private final Printed earlier;
  private final Printed later;
  private final Partners<String> partners;

  OutputChanges(EditedRun before, EditedRun after) {
    this.before = before;
    this.after = after;
    earlier = Printed.of(before);
    later = Printed.of(after);
    partners = match(earlier.texts, later.texts);
  }

  private static List<String> linesOf(String text) {
    return Output.withoutColours(text).lines().filter(line -> !line.isBlank()).toList();
  }

  private static Partners<String> match(List<String> first, List<String> second) {
    return new Partners<>(first, second).by(text -> text).by(OutputChanges::withoutValues);
  }

  private static String withoutValues(String text) {
    return Output.VALUE.matcher(text).replaceAll("#");
  }

  /** Two lines that both runs print, but the other way round. */
  Optional<Change> inOrder() {
    List<Overtaken> pairs =
        partners.overtaken().stream().filter(this::canBeToldApart).limit(MOST_PAIRS).toList();
    if (pairs.isEmpty()) {
      return Optional.empty();
    }
    List<Partners<String>> ordersBefore = ordersOf(before, earlier);
    List<Partners<String>> ordersAfter = ordersOf(after, later);
    return pairs.stream()
        .map(
            pair ->
                new Candidate(
                    pair,
                    certainty(before, ordersBefore, pair.earlier(), pair.later()),
                    certainty(
                        after,
                        ordersAfter,
                        partners.of(pair.later()),
                        partners.of(pair.earlier()))))
        .min(Comparator.comparingInt(Candidate::doubt))
        .map(
            best ->
                new Change.Reordered(
                    earlier.line(best.pair.earlier()),
                    later.line(partners.of(best.pair.later())),
                    best.before,
                    best.after));
  }

  /**
   * Of lines that differ only in values, and whose values changed, it is unknown which is which.
   */
  private boolean canBeToldApart(Overtaken pair) {
    return (isVerbatim(pair.earlier()) && isVerbatim(pair.later()))
        || !withoutValues(earlier.texts.get(pair.earlier()))
            .equals(withoutValues(earlier.texts.get(pair.later())));
  }

  private boolean isVerbatim(int line) {
    return earlier.texts.get(line).equals(later.texts.get(partners.of(line)));
  }

  /** Where each of the run's lines stands in each order of its program. */
  private static List<Partners<String>> ordersOf(EditedRun run, Printed printed) {
    return run.consoles().stream().map(console -> match(printed.texts, linesOf(console))).toList();
  }

  private static Certainty certainty(
      EditedRun run, List<Partners<String>> orders, int first, int second) {
    if (orders.stream()
        .anyMatch(order -> order.of(second) >= 0 && order.of(second) < order.of(first))) {
      return Certainty.RACE;
    }
    return run.verdict().complete() ? Certainty.FIXED : Certainty.UNKNOWN;
  }

  /** A line that only one prints, or else one whose values differ. */
  Optional<Change> inText() {
    // That a run which was stopped has not printed a line says nothing about its program.
    OptionalInt lost =
        after.ending().isCutShort() ? OptionalInt.empty() : partners.aloneInFirst().findFirst();
    OptionalInt gained =
        before.ending().isCutShort() ? OptionalInt.empty() : partners.aloneInSecond().findFirst();
    if (lost.isPresent() && lost.equals(gained)) {
      return Optional.of(
          new Change.Reworded(earlier.line(lost.getAsInt()), later.line(lost.getAsInt()), false));
    }
    if (gained.isPresent()) {
      return Optional.of(new Change.OnlyPrinted(later.line(gained.getAsInt()), false));
    }
    if (lost.isPresent()) {
      return Optional.of(new Change.OnlyPrinted(earlier.line(lost.getAsInt()), true));
    }
    boolean mayVary = !before.verdict().values().isEmpty() || !after.verdict().values().isEmpty();
    return partners
        .paired()
        .filter(line -> !isVerbatim(line))
        .boxed()
        .findFirst()
        .map(
            line ->
                new Change.Reworded(earlier.line(line), later.line(partners.of(line)), mayVary));
  }
}
