package dev.looplanes.scene.stage.state;

import dev.looplanes.analysis.Moment;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import java.util.List;
import java.util.Map;

/** Which zones a run's stage has, and which chips go into each. */
interface Zoning {
  /** The stack, the short queues, the loop's stops in their order, and what is outside. */
  List<Zone> zones();

  Map<Zone, Listing<Chip>> chipsAt(Moment now);

  /** The zone that stands for a lane in which callbacks wait to run. */
  Zone zoneOf(Lane lane);
}
