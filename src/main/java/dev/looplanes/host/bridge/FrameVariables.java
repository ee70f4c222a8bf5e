package dev.looplanes.host.bridge;

import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Variable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Picks the variables of a frame that are worth showing, and previews them. */
final class FrameVariables {
  private static final int MOST_SHOWN = 8;

  /** What the runtime hands every file, and what the compiler keeps for itself. */
  private static final Set<String> UNWRITTEN =
      Set.of("exports", "require", "module", "__filename", "__dirname", "arguments", "new.target");

  private final List<Variable> shown = new ArrayList<>();

  /** An inner variable hides an outer one of its name, even if it is not shown itself. */
  private final Set<String> met = new HashSet<>();

  private FrameVariables() {}

  /** Of the topmost frame that is the program's own, and then the program's globals. */
  static List<Variable> of(Realm realm, Collection<String> globals) {
    Frame top = realm.stack().top();
    Frame frame = top;
    while (frame != null && frame.isInternal()) {
      frame = frame.caller();
    }
    if (frame == null) {
      return List.of();
    }
    FrameVariables picked = new FrameVariables();
    frame.readVariables(picked::offer);
    for (String name : globals) {
      Value value = global(realm, name);
      if (value != null) {
        picked.offer(name, value);
      }
    }
    return List.copyOf(picked.shown);
  }

  /** Absent until it has been given a value. */
  static @Nullable Value global(Realm realm, String name) {
    Value value = realm.global().peekAt(Values.string(name));
    return value == null || value.isUndefined() ? null : value;
  }

  /** Whether there is room for more. */
  private boolean offer(String name, Value value) {
    if (shown.size() < MOST_SHOWN && met.add(name) && isWritten(name) && isData(value)) {
      shown.add(new Variable(name, Previews.ofVariable(value)));
    }
    return shown.size() < MOST_SHOWN;
  }

  /**
   * The compiler keeps a class's private names and computed keys in variables that no program could
   * name.
   */
  static boolean isWritten(String name) {
    return !UNWRITTEN.contains(name) && Character.isJavaIdentifierStart(name.codePointAt(0));
  }

  /** Functions, and objects that hold only functions as modules do, say nothing about a step. */
  static boolean isData(Value value) {
    if (value instanceof JsFunction) {
      return false;
    }
    if (!(value instanceof JsObject object) || value instanceof JsArray) {
      return true;
    }
    Collection<Value> members = object.peek(Previews.MOST_MEMBERS).values();
    return members.isEmpty() || !members.stream().allMatch(JsFunction.class::isInstance);
  }
}
