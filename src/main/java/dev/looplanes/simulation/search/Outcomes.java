package dev.looplanes.simulation.search;

import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The orders that a program can print, the likeliest first, and what is known of them. */
public record Outcomes(List<Outcome> all, Verdict verdict) {
  /**
   * What one order prints, and how to play it.
   *
   * @param console both streams, as a terminal shows them
   */
  public record Outcome(Order order, String stdout, String stderr, String console, int status) {
    static Outcome of(Order order, Transcript transcript) {
      return new Outcome(
          order,
          transcript.textOn(EnumSet.of(Output.Channel.STDOUT)),
          transcript.textOn(EnumSet.of(Output.Channel.STDERR)),
          transcript.textOn(EnumSet.allOf(Output.Channel.class)),
          transcript.status());
    }
  }

  /** Those of a program that never starts. */
  public static Outcomes ofRefused(Trace trace) {
    return new Outcomes(
        List.of(Outcome.of(Order.LIKELIEST, Transcript.of(trace, List.of()))),
        trace.ending().orElseThrow().isCutShort()
            ? Verdict.UNKNOWN
            : new Verdict(1, 1, null, Set.of(), Set.of()));
  }

  /** False if there may be more. */
  public boolean complete() {
    return verdict.complete();
  }

  /** With the order of this index as the one that is shown. */
  public Verdict verdict(int shown) {
    return verdict.showing(shown + 1);
  }

  /** The lines of output that do not stand in the same place in every order. */
  public Set<String> varyingLines() {
    List<String> first = all.get(0).console.lines().toList();
    Set<String> varying = new HashSet<>();
    for (Outcome other : all) {
      List<String> lines = other.console.lines().toList();
      for (int i = 0; i < Math.max(first.size(), lines.size()); i++) {
        List<String> here =
            new ArrayList<>(
                first.subList(Math.min(i, first.size()), Math.min(i + 1, first.size())));
        here.addAll(lines.subList(Math.min(i, lines.size()), Math.min(i + 1, lines.size())));
        if (here.size() == 1 || !here.get(0).equals(here.get(1))) {
          varying.addAll(here);
        }
      }
    }
    return varying;
  }
}
