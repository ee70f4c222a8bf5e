package dev.looplanes.loop.page;

/** How urgent a page's task is, the most urgent first. Tasks of one priority keep their order. */
public enum Priority {
  /** The page's own load events. */
  LOADING,
  INPUT,
  USER_BLOCKING_CONTINUATION,
  USER_BLOCKING,
  USER_VISIBLE_CONTINUATION,
  /** Timers, messages and replies too. */
  USER_VISIBLE,
  BACKGROUND_CONTINUATION,
  BACKGROUND
}
