package dev.looplanes.benchmark;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.io.IOException;
import java.util.Arrays;

/** Times a start by the screen alone, so that an installed app can be timed as it is. */
final class ScreenWatch {
  /** Well over the time for which a window is shown empty. */
  private static final int STILL_MILLIS = 5000;

  private static final int PATIENCE_MILLIS = 30_000;

  /** This far across, a column crosses the stage, the reason and the timeline. */
  private static final double ACROSS = 0.57;

  private final Robot robot;
  private final Rectangle column;

  ScreenWatch() {
    try {
      robot = new Robot();
    } catch (AWTException e) {
      throw new IllegalStateException("This row needs a display", e);
    }
    Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    column = new Rectangle((int) (screen.width * ACROSS), 0, 8, screen.height);
  }

  /** From the launch until the screen last changes. */
  double millisToSettle(ProcessBuilder launch) throws IOException, InterruptedException {
    int[] seen = look();
    long start = System.nanoTime();
    Process process = launch.start();
    double changedAt = PATIENCE_MILLIS;
    while (Samples.millisSince(start) < changedAt + STILL_MILLIS) {
      Thread.sleep(25);
      int[] now = look();
      changedAt = Arrays.equals(now, seen) ? changedAt : Samples.millisSince(start);
      seen = now;
    }
    process.destroyForcibly().waitFor();
    // For the window to go.
    Thread.sleep(300);
    return changedAt;
  }

  private int[] look() {
    return robot
        .createScreenCapture(column)
        .getRGB(0, 0, column.width, column.height, null, 0, column.width);
  }
}
