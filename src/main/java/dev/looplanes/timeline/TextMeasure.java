package dev.looplanes.timeline;

/** Measures text as the painter will draw it. */
@FunctionalInterface
public interface TextMeasure {
  double width(String text, TextStyle style);
}
