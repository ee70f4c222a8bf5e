package dev.looplanes.simulation;

import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The orders that a program can print, the likeliest first.
 *
 * @param complete false if the search was cut short, so that there may be more
 */
public record Outcomes(List<Outcome> all, boolean complete) {
  /** What one order prints, and how to play it. */
  public record Outcome(Order order, String stdout, String stderr, int status) {}

  public Verdict verdict(int shown) {
    return new Verdict(all.size(), complete, shown + 1);
  }

  /** The lines of output that do not stand in the same place in every order. */
  public Set<String> varyingLines() {
    List<String> first = all.get(0).stdout.lines().toList();
    Set<String> varying = new HashSet<>();
    for (Outcome other : all) {
      List<String> lines = other.stdout.lines().toList();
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
