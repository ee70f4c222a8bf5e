package dev.looplanes.js.builtins.support;

/** What an iterator over an array, a Map or a Set yields. */
public enum IterationKind {
  KEYS,
  VALUES,
  ENTRIES
}
