package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Incident;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Matches events that nobody heard with listeners that come later. It knows emitters and events
 * only by their identity, and keeps none of them alive.
 */
public final class EventLog {
  private static final int MOST_UNHEARD = 4096;

  /** One emitter's event of one name. */
  public static final class Topic {
    private final WeakReference<Object> emitter;
    private final Object name;
    private final int hash;

    public Topic(Object emitter, Object name) {
      this.emitter = new WeakReference<>(emitter);
      this.name = name;
      this.hash = 31 * System.identityHashCode(emitter) + name.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Topic topic
          && name.equals(topic.name)
          && emitter.refersTo(topic.emitter.get());
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private record Emit(int serial, long at, @Nullable Span code) {}

  private final IncidentLog incidents;

  /** The runtime emits far more than the program does, and must not crowd it out. */
  private final Map<Topic, Emit> ofTheProgram = new LinkedHashMap<>();

  private final Map<Topic, Emit> ofTheRuntime = new LinkedHashMap<>();
  private final Map<Object, String> types = new WeakHashMap<>();
  private final Map<Object, Set<String>> listenedTo = new WeakHashMap<>();
  private boolean hasLateListeners;

  EventLog(IncidentLog incidents) {
    this.incidents = incidents;
  }

  /** The code is absent if the runtime emits it. */
  public void unheard(Topic topic, int serial, long at, @Nullable Span code) {
    Map<Topic, Emit> emits = code == null ? ofTheRuntime : ofTheProgram;
    emits.putIfAbsent(topic, new Emit(serial, at, code));
    if (emits.size() > MOST_UNHEARD) {
      emits.remove(emits.keySet().iterator().next());
    }
  }

  /** A listener further out has heard it after all. */
  public void bubbled(Topic topic) {
    take(topic);
  }

  /** The code is absent if the listener is the runtime's own. */
  public void listens(Topic topic, long at, @Nullable Span code) {
    Emit emit = take(topic);
    if (emit != null && code != null) {
      hasLateListeners |=
          incidents.add(
              topic,
              new Incident.UnheardEvent(
                  emit.serial, emit.at, topic.name.toString(), emit.code, code, at));
    }
  }

  private @Nullable Emit take(Topic topic) {
    Emit own = ofTheProgram.remove(topic);
    Emit other = ofTheRuntime.remove(topic);
    return own == null ? other : own;
  }

  public void heard(Object emitter, Object name) {
    if (hasLateListeners) {
      incidents.takeBack(new Topic(emitter, name));
    }
  }

  /**
   * An event target keeps its listeners and its events' types to itself, so they are noted here.
   */
  public void noteType(Object event, String type) {
    types.put(event, type);
  }

  public @Nullable String typeOf(Object event) {
    return types.get(event);
  }

  public void noteListener(Object target, String type) {
    listenedTo.computeIfAbsent(target, added -> new HashSet<>()).add(type);
  }

  public boolean hasHadAListener(Object target, String type) {
    return listenedTo.getOrDefault(target, Set.of()).contains(type);
  }
}
