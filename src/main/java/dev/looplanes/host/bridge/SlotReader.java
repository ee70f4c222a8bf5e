package dev.looplanes.host.bridge;

import dev.looplanes.js.builtins.collection.JsCollection;
import dev.looplanes.js.builtins.collection.JsSet;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsWrapper;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Callee;
import dev.looplanes.js.vm.Closure;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.snapshot.Expansion;
import dev.looplanes.trace.snapshot.Slot;
import dev.looplanes.trace.snapshot.Slot.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies variables and their parts, as far as they are expanded. It never runs any code. */
final class SlotReader {
  private static final String THIS = "this";

  /** The value is absent for an accessor. */
  private record Part(Kind kind, String name, @Nullable Value value) {}

  private final Realm realm;
  private final Supplier<Set<String>> globals;
  private final Expansion expansion;

  SlotReader(Realm realm, Supplier<Set<String>> globals, Expansion expansion) {
    this.realm = realm;
    this.globals = globals;
    this.expansion = expansion;
  }

  /** Its own first, then {@code this}, then those from around it. */
  Listing<Slot> variablesOf(Frame frame) {
    Set<String> met = new HashSet<>();
    List<Part> parts = new ArrayList<>();
    frame
        .locals()
        .filter(local -> FrameVariables.isWritten(local.name()) && met.add(local.name()))
        .forEach(
            local ->
                add(
                    parts,
                    local.isCaptured() ? Kind.CLOSURE : Kind.LOCAL,
                    local.name(),
                    frame.valueOf(local)));
    if (met.add(THIS) && hasAReceiver(frame)) {
      add(parts, Kind.LOCAL, THIS, frame.receiver());
    }
    globals.get().stream()
        .filter(met::add)
        .forEach(name -> add(parts, Kind.GLOBAL, name, FrameVariables.global(realm, name)));
    // The functions of a file would push its data out of sight.
    parts.sort(
        Comparator.comparing(Part::kind).thenComparing(part -> part.value instanceof JsFunction));
    return copy(new Listing<>(parts, parts.size()), List.of());
  }

  private static boolean hasAReceiver(Frame frame) {
    return frame.receiver() instanceof JsObject
        && frame.function().kind() != FunctionNode.Kind.ARROW
        && !frame.function().isFile();
  }

  private static void add(List<Part> parts, Kind kind, String name, @Nullable Value value) {
    if (value != null) {
      parts.add(new Part(kind, name, value));
    }
  }

  private Listing<Slot> copy(Listing<Part> parts, List<String> path) {
    return new Listing<>(
        parts.first().stream()
            .limit(expansion.widthAt(path))
            .map(part -> copy(part, path))
            .toList(),
        parts.total());
  }

  private Slot copy(Part part, List<String> parent) {
    List<String> path = Expansion.pathOf(parent, part.name);
    return new Slot(
        part.kind,
        part.name,
        part.value == null ? "" : Previews.inFull(part.value),
        part.value instanceof JsObject object
            ? copy(partsOf(object, expansion.widthAt(path)), path)
            : Listing.empty());
  }

  /**
   * What makes it an object of its kind, and then its properties. They are counted only if some are
   * wanted.
   */
  private static Listing<Part> partsOf(JsObject object, int most) {
    if (most == 0) {
      boolean hasAny =
          object instanceof JsArray array ? array.length() > 0 : contentsOf(object, 0).total() > 0;
      return new Listing<>(List.of(), hasAny || object.peekFields().findAny().isPresent() ? 1 : 0);
    }
    Listing<Part> contents = contentsOf(object, most);
    Stream<Part> fields =
        object.peekFields().map(field -> propertyOf(field.getKey().toString(), field.getValue()));
    return new Listing<>(
        Stream.concat(contents.first().stream(), fields.limit(most)).toList(),
        (int) Math.min(contents.total() + object.peekFields().count(), Integer.MAX_VALUE));
  }

  private static Part propertyOf(String name, Property property) {
    return property.isAtHand()
        ? new Part(Kind.MEMBER, name, property.value())
        : new Part(Kind.ACCESSOR, name, null);
  }

  private static Listing<Part> contentsOf(JsObject object, int most) {
    List<Part> parts = new ArrayList<>();
    if (object instanceof JsArray array) {
      return elementsOf(array, most);
    } else if (object instanceof JsCollection collection) {
      return entriesOf(collection, most);
    } else if (object instanceof JsPromise promise && promise.state() != JsPromise.State.PENDING) {
      boolean isRejected = promise.state() == JsPromise.State.REJECTED;
      add(parts, Kind.MEMBER, isRejected ? "<rejected>" : "<fulfilled>", promise.result());
    } else if (object instanceof Closure closure && Callee.of(closure).code() != null) {
      closure
          .captures()
          .forEach(
              (name, value) ->
                  add(parts, Kind.CLOSURE, name, FrameVariables.isWritten(name) ? value : null));
    } else if (object instanceof JsError) {
      Stream.of("message", "cause")
          .forEach(name -> add(parts, Kind.MEMBER, name, hiddenValue(object, name)));
    } else if (object instanceof JsWrapper wrapper) {
      add(parts, Kind.MEMBER, "<value>", wrapper.primitive());
    }
    return new Listing<>(parts, parts.size());
  }

  /** Absent if it is enumerable, and so among the properties anyway. */
  private static @Nullable Value hiddenValue(JsObject object, String name) {
    JsString key = Values.string(name);
    return object.hasEnumerable(key) ? null : object.peekAt(key);
  }

  private static Listing<Part> elementsOf(JsArray array, int most) {
    List<Part> parts = new ArrayList<>();
    int total = 0;
    for (int index = 0; index < Math.min(array.length(), JsArray.MAX_ELEMENTS); index++) {
      Value element = array.plainElement(index);
      if (element != null && total++ < most) {
        add(parts, Kind.MEMBER, Integer.toString(index), element);
      }
    }
    return new Listing<>(parts, total);
  }

  /** An entry goes by its key, unless that is an object: then it is a pair, which expands. */
  private static Listing<Part> entriesOf(JsCollection collection, int most) {
    List<Part> parts = new ArrayList<>();
    for (Map.Entry<Value, Value> entry : collection.firstEntries(most)) {
      String place = Integer.toString(parts.size());
      if (collection instanceof JsSet) {
        add(parts, Kind.MEMBER, place, entry.getValue());
      } else if (entry.getKey() instanceof JsObject) {
        JsObject pair = new JsObject(null);
        pair.put("key", entry.getKey());
        pair.put("value", entry.getValue());
        add(parts, Kind.MEMBER, "<" + place + ">", pair);
      } else {
        add(parts, Kind.MEMBER, Previews.of(entry.getKey()), entry.getValue());
      }
    }
    return new Listing<>(parts, collection.size());
  }
}
