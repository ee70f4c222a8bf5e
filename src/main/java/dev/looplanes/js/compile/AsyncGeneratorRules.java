package dev.looplanes.js.compile;

/** The awaits that older engines add to an async generator, each of which costs a microtask. */
public record AsyncGeneratorRules(boolean awaitsDelegatedValues, boolean awaitsAtItsEnd) {
  public static final AsyncGeneratorRules CURRENT = new AsyncGeneratorRules(false, false);
}
