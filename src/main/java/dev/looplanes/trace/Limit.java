package dev.looplanes.trace;

/** What stops a run that would not end by itself. */
public enum Limit {
  /** In instructions. The only one that a larger budget lifts, with {@link #ENDLESS_INTERVAL}. */
  WORK,
  /** In megabytes. */
  MEMORY,
  /** In writes to the console. */
  OUTPUT,
  /** In rounds with nothing but intervals left. */
  ENDLESS_INTERVAL,
  /** Poll would sleep with nothing that could wake it. */
  WAITING_FOREVER,
  /** In characters. */
  SOURCE_SIZE,
  SOURCE_NESTING,
  /** In files read, loaded or listed. */
  FOLDER_FILES,
  /** In megabytes read. */
  FOLDER_SIZE
}
