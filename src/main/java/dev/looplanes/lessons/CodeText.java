package dev.looplanes.lessons;

import java.util.Optional;
import java.util.stream.IntStream;

/** A program in which code is found whatever its spacing, so that formatting breaks no lesson. */
final class CodeText {
  /** Offsets in the program, the end exclusive. */
  record Match(int start, int end) {}

  private final String program;
  private final String packed;
  private final int[] places;

  CodeText(String program) {
    this.program = program;
    this.packed = Spacing.removed(program);
    this.places =
        IntStream.range(0, program.length())
            .filter(at -> !Spacing.isSpace(program.charAt(at)))
            .toArray();
  }

  /** Empty unless it is there exactly once. */
  Optional<Match> find(String code) {
    String wanted = Spacing.removed(code);
    int found = packed.indexOf(wanted);
    return wanted.isEmpty() || found < 0 || packed.indexOf(wanted, found + 1) >= 0
        ? Optional.empty()
        : Optional.of(new Match(places[found], places[found + wanted.length() - 1] + 1));
  }

  /** The line on which it starts, from 1; or 0. */
  int lineOf(String code) {
    return find(code)
        .map(match -> 1 + (int) program.chars().limit(match.start).filter(c -> c == '\n').count())
        .orElse(0);
  }
}
