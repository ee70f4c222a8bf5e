package dev.looplanes.trace;

/** The colours that tell lanes apart. A palette gives each its value. */
public enum Hue {
  SLATE,
  BLUE,
  PURPLE,
  ORANGE,
  OLIVE,
  GREEN,
  PINK,
  INDIGO
}
