package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.compile.Gist;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.StreamBuffer;
import dev.looplanes.trace.recording.Recorder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the buffers of streams for the trace. It only looks at the fields of the library's Inlet
 * and Outlet, so no write or read does more for being shown.
 */
final class StreamGauges {
  private static final int MOST_WATCHED = 64;

  /**
   * One side of a stream.
   *
   * @param isThePrograms if not, as for a socket or a request, it shows only while it pushes back
   */
  private record Side(JsObject state, String label, @Nullable Span origin, boolean isThePrograms) {
    boolean isOver() {
      return !field(state, "enabled").isTruthy()
          || field(state, isReadable(state) ? "endTold" : "finished").isTruthy()
          || field(field(state, "life"), "destroyed").isTruthy();
    }
  }

  private final Engine engine;
  private final List<Side> sides = new ArrayList<>();

  StreamGauges(Engine engine) {
    this.engine = engine;
  }

  /** Is given each side as it is made. */
  void watch(JsObject state, boolean isOfADuplex) {
    if (engine.setup.detail() == Recorder.Detail.NOTHING) {
      return;
    }
    engine.loop.handles().showBeside(this::read);
    if (sides.size() == MOST_WATCHED && !sides.removeIf(Side::isOver)) {
      sides.remove(
          sides.stream().filter(side -> !side.isThePrograms).findFirst().orElse(sides.get(0)));
    }
    String name = classOf(state);
    boolean isThePrograms = engine.realm.stack().programSpan() != null && !name.equals("Socket");
    String label = name + (isOfADuplex ? isReadable(state) ? ".read" : ".write" : "");
    // A duplex makes its readable side first, but data comes to that last.
    int place = isOfADuplex && !isReadable(state) ? Math.max(0, sides.size() - 1) : sides.size();
    sides.add(place, new Side(state, label, engine.callbacks.origin(), isThePrograms));
  }

  private List<Handle> read() {
    sides.removeIf(Side::isOver);
    List<Handle> shown = new ArrayList<>();
    for (Side side : sides) {
      StreamBuffer buffer = bufferOf(side);
      if (side.isThePrograms || buffer.pushesBack()) {
        shown.add(new Handle(Resource.STREAM, side.label, side.origin, false, buffer));
      }
    }
    return shown;
  }

  private static StreamBuffer bufferOf(Side side) {
    JsObject state = side.state;
    long size = count(isReadable(state) ? field(state, "chunks") : state, "size");
    long mark = count(state, "mark");
    boolean pushesBack =
        isReadable(state)
            ? size > 0 && size >= mark && !field(state, "exhausted").isTruthy()
            : field(state, "owesDrain").isTruthy() && !field(state, "ended").isTruthy();
    return new StreamBuffer(size, mark, field(state, "objectMode").isTruthy(), pushesBack);
  }

  private static boolean isReadable(JsObject state) {
    return field(state, "chunks") instanceof JsObject;
  }

  private static String classOf(JsObject state) {
    Value prototype = field(state, "stream") instanceof JsObject stream ? stream.prototype() : null;
    String name =
        prototype != null && field(prototype, "constructor") instanceof JsFunction constructor
            ? Callee.of(constructor).name()
            : "";
    return name.isEmpty() ? "Stream" : Gist.shorten(name);
  }

  private static long count(Value object, String name) {
    return field(object, name) instanceof JsNumber number ? (long) Conversions.toNumber(number) : 0;
  }

  /** Runs no code and spends no time. */
  private static Value field(Value object, String name) {
    Property property = object instanceof JsObject holder ? holder.ownProperty(string(name)) : null;
    return property != null && property.isAtHand() ? property.value() : UNDEFINED;
  }
}
