package dev.looplanes.cli;

import dev.looplanes.simulation.Simulator;
import dev.looplanes.ui.Desktop;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Opens the window. A class of its own, so that no other command loads JavaFX. */
final class Open {
  private Open() {}

  static int perform(@Nullable Path file, Simulator simulator) throws Refusal {
    try {
      Desktop.open(file, simulator);
      return 0;
    } catch (Desktop.NoDisplay e) {
      throw new Refusal(
          "there is no display to open the window on;"
              + " 'looplanes export FILE -o OUT.png' draws the timeline without one.",
          e);
    }
  }
}
