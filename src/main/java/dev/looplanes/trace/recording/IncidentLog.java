package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Incident;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps the incidents of the {@link Journal}. One place that repeats never crowds out another. */
public final class IncidentLog {
  /** Beyond this, only a place's first is kept. */
  private static final int MOST_INCIDENTS = 20_000;

  private record Place(Class<? extends Incident> kind, List<Span> code) {
    static Place of(Incident incident) {
      return new Place(
          incident.getClass(),
          incident instanceof Incident.Outlived outlived
              ? outlived.calls()
              : List.of(incident.code()));
    }
  }

  private final Map<Object, Incident> incidents = new LinkedHashMap<>();
  private final Map<Place, Integer> counts = new HashMap<>();
  private final EventLog events = new EventLog(this);
  private final boolean isWanted;

  IncidentLog(boolean isWanted) {
    this.isWanted = isWanted;
  }

  public boolean isWanted() {
    return isWanted;
  }

  public EventLog events() {
    return events;
  }

  List<Incident> all() {
    return List.copyOf(incidents.values());
  }

  public void add(Incident incident) {
    add(new Object(), incident);
  }

  /** For one that what happens later may take back. False if there is no room for it. */
  public boolean add(Object key, Incident incident) {
    Place place = Place.of(incident);
    int count = counts.getOrDefault(place, 0);
    boolean isFull = incidents.size() >= (count == 0 ? 2 * MOST_INCIDENTS : MOST_INCIDENTS);
    if (!isWanted || isFull || count >= Incident.MOST_OF_A_PLACE || incidents.containsKey(key)) {
      return false;
    }
    counts.put(place, count + 1);
    incidents.put(key, incident);
    return true;
  }

  public void takeBack(Object key) {
    Incident incident = incidents.remove(key);
    if (incident != null) {
      counts.computeIfPresent(Place.of(incident), (place, count) -> count == 1 ? null : count - 1);
    }
  }
}
