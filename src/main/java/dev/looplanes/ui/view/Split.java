package dev.looplanes.ui.view;

/** Where the desk is divided. Each is kept as the share of the room that its first part has. */
public enum Split {
  /** The code, beside the stage. */
  CODE,
  /** The code and the stage, above the console and the timeline. */
  STAGE,
  /** The console, beside the timeline. */
  CONSOLE,
  /** In a comparison, the code and the outputs above the timelines. */
  OUTPUTS
}
