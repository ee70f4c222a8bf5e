package dev.looplanes.scene.timeline.time;

/** Puts a window of time between two x's. */
record TimeScale(TimeWindow window, double left, double right) {
  /** The nearer end for a time outside the window. */
  double xOf(long time) {
    return Math.max(
        left, Math.min(right, left + (time - window.from()) / window.length() * (right - left)));
  }

  double timeAt(double x) {
    return window.from() + (x - left) / (right - left) * window.length();
  }
}
