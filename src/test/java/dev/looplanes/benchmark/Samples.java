package dev.looplanes.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Measurements of one thing. */
final class Samples {
  private final List<Double> values = new ArrayList<>();

  static double millisSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e6;
  }

  static void report(String format, Object... figures) {
    System.out.println(String.format(Locale.ROOT, format, figures));
  }

  void add(double value) {
    values.add(value);
  }

  int count() {
    return values.size();
  }

  double median() {
    return percentile(50);
  }

  double percentile(int share) {
    return values.stream()
        .sorted()
        .skip((values.size() - 1L) * share / 100)
        .findFirst()
        .orElseThrow();
  }
}
