package dev.looplanes.host.bridge;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.trace.recording.EventLog;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells the {@link EventLog} of emits and listeners. It looks on as the library's functions are
 * entered, because a call in the library itself would take simulated time.
 */
final class EventTracer {
  private static final JsString EVENTS = Values.shared(Values.string("_events"));

  /** What a library function does, and so what its arguments are. */
  private enum Deed {
    /** (event) */
    EMITS,
    /** (emitter, event) */
    ADDS_TO_AN_EMITTER,
    /** (type) */
    MAKES_AN_EVENT,
    /** (type) */
    ADDS_TO_ITSELF,
    /** (target, type) */
    ADDS_TO_A_TARGET,
    /** (event) */
    DISPATCHES_AT_ITSELF,
    /** (target, event) */
    DISPATCHES_AT_A_TARGET,
    /** (entry, target, event) */
    CALLS_A_LISTENER
  }

  private static final Map<String, Map<String, Deed>> DEEDS =
      Map.of(
          "node:events",
          Map.of("emit", Deed.EMITS, "add", Deed.ADDS_TO_AN_EMITTER),
          "node:internal/event_target",
          Map.of(
              "Event", Deed.MAKES_AN_EVENT,
              "addEventListener", Deed.ADDS_TO_ITSELF,
              "dispatchEvent", Deed.DISPATCHES_AT_ITSELF),
          "browser:internal/event_target",
          Map.of(
              "Event", Deed.MAKES_AN_EVENT,
              "checkType", Deed.ADDS_TO_A_TARGET,
              "callsFor", Deed.DISPATCHES_AT_A_TARGET,
              "call", Deed.CALLS_A_LISTENER));

  /** The library's functions by which the program listens. A stream adds listeners of its own. */
  private static final Set<String> LISTENING =
      Set.of(
          "on",
          "once",
          "addListener",
          "prependListener",
          "prependOnceListener",
          "addEventListener",
          "set");

  private static final int MOST_LIBRARY_FRAMES = 8;

  private final Tracer tracer;
  private final EventLog log;

  /** The last event that a page dispatched at a target with no listener, in case it bubbles. */
  private @Nullable Value unheardEvent;

  private EventLog.@Nullable Topic unheardTopic;

  EventTracer(Tracer tracer) {
    this.tracer = tracer;
    this.log = tracer.recorder().sideFacts().incidents().events();
  }

  private static @Nullable Deed deedOf(FunctionCode.Header function) {
    return DEEDS.getOrDefault(function.span().file(), Map.of()).get(function.name());
  }

  static boolean observes(FunctionCode.Header function) {
    return deedOf(function) != null;
  }

  void entered(Frame frame, Value receiver) {
    List<Value> given = frame.usedArguments();
    Deed deed = deedOf(frame.function());
    if (deed == null || given.isEmpty()) {
      return;
    }
    Value first = given.get(0);
    Value second = given.get(Math.min(1, given.size() - 1));
    switch (deed) {
      case EMITS -> emits(frame, receiver, first);
      case ADDS_TO_AN_EMITTER -> listens(frame, first, second);
      case MAKES_AN_EVENT -> {
        if (first instanceof JsString type) {
          log.noteType(receiver, textOf(type));
        }
      }
      case ADDS_TO_ITSELF -> listensToATarget(frame, receiver, first);
      case ADDS_TO_A_TARGET -> listensToATarget(frame, first, second);
      case DISPATCHES_AT_ITSELF -> dispatches(frame, receiver, first);
      case DISPATCHES_AT_A_TARGET -> dispatches(frame, first, second);
      case CALLS_A_LISTENER -> callsAListener(second, given.get(2));
    }
  }

  private void emits(Frame frame, Value emitter, Value event) {
    if (!(emitter instanceof JsObject object && event instanceof PropertyKey key)) {
      return;
    }
    Object name = nameOf(key);
    if (Metering.freeOfCharge(() -> hasListeners(object, key))) {
      log.heard(emitter, name);
    } else if (!name.equals("error")) {
      unheard(new EventLog.Topic(emitter, name), frame);
    }
  }

  private static boolean hasListeners(JsObject emitter, PropertyKey event) {
    Property all = emitter.find(EVENTS);
    return all != null
        && (all.isAccessor() || (all.value() instanceof JsObject events && events.hasOwn(event)));
  }

  private void dispatches(Frame frame, Value target, Value event) {
    String type = log.typeOf(event);
    if (type != null && log.hasHadAListener(target, type)) {
      log.heard(target, type);
    } else if (type != null) {
      unheardEvent = event;
      unheardTopic = new EventLog.Topic(target, type);
      unheard(unheardTopic, frame);
    }
  }

  private void callsAListener(Value target, Value event) {
    String type = log.typeOf(event);
    if (type != null) {
      log.heard(target, type);
    }
    if (event == unheardEvent && unheardTopic != null) {
      log.bubbled(unheardTopic);
    }
  }

  private void unheard(EventLog.Topic topic, Frame frame) {
    Frame entry = entryOf(frame);
    log.unheard(topic, tracer.recorder().serial(), tracer.now(), callOf(entry));
  }

  private void listensToATarget(Frame frame, Value target, Value type) {
    if (type instanceof JsString text) {
      log.noteListener(target, textOf(text));
      listens(frame, target, type);
    }
  }

  private void listens(Frame frame, Value emitter, Value event) {
    if (event instanceof PropertyKey key) {
      Frame entry = entryOf(frame);
      log.listens(
          new EventLog.Topic(emitter, nameOf(key)),
          tracer.now(),
          LISTENING.contains(entry.function().name()) ? callOf(entry) : null);
    }
  }

  /** The library's frame that the program has called, if that is near. */
  private static Frame entryOf(Frame top) {
    Frame entry = top;
    for (int left = MOST_LIBRARY_FRAMES; left > 0; left--) {
      Frame caller = entry.caller();
      if (caller == null || !caller.isInternal()) {
        break;
      }
      entry = caller;
    }
    return entry;
  }

  private static @Nullable Span callOf(Frame entry) {
    Frame caller = entry.caller();
    return caller == null || caller.isInternal() ? null : caller.span();
  }

  private static Object nameOf(PropertyKey event) {
    return event instanceof JsString text ? textOf(text) : event;
  }

  private static String textOf(JsString text) {
    return Metering.freeOfCharge(text::toString);
  }
}
