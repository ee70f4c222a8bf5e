package dev.looplanes.export;

/**
 * The steps that a picture shows, counted from 1 as in the window, both ends included. A step
 * beyond a run's end stands for its last.
 *
 * @param isStill whether it shows the stage at each of them, and no timeline
 */
public record Excerpt(int first, int last, boolean isStill) {
  public static final int END = Integer.MAX_VALUE;
  public static final Excerpt WHOLE = range(1, END);

  public static Excerpt range(int first, int last) {
    return new Excerpt(first, last, false);
  }

  public static Excerpt still(int step) {
    return stills(step, step);
  }

  public static Excerpt stills(int first, int last) {
    return new Excerpt(first, last, true);
  }
}
