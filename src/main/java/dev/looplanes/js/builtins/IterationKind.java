package dev.looplanes.js.builtins;

/** What an iterator over an array, a Map or a Set yields. */
public enum IterationKind {
  KEYS,
  VALUES,
  ENTRIES
}
