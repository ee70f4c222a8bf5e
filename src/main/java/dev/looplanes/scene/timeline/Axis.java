package dev.looplanes.scene.timeline;

/** What a timeline's width stands for. */
public enum Axis {
  /** Each callback is as wide as its name. */
  ORDER,
  /** Width is duration. */
  TIME
}
