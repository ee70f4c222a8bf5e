package dev.looplanes.ui.practice;

import java.time.Duration;
import java.time.LocalDate;

/** How a timed round went. The time is that spent on unanswered puzzles. */
record RoundResult(int right, Duration time, LocalDate date) {
  static final int PUZZLES = 10;
  static final Duration ALLOWED = Duration.ofMinutes(10);
}
