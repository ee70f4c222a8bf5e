package dev.looplanes.scene.draw;

/** Measures text as the painter will draw it. */
@FunctionalInterface
public interface TextMeasure {
  double width(String text, TextStyle style);
}
