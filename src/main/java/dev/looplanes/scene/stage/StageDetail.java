package dev.looplanes.scene.stage;

/** How much of the loop the stage shows. */
public enum StageDetail {
  /** Every phase has a lane. */
  FULL,
  /** As introductory articles draw it: the stack, microtasks, macrotasks and what waits outside. */
  SIMPLE
}
