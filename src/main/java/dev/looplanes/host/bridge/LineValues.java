package dev.looplanes.host.bridge;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.compile.LineNames;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Frame;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the values that a frame's line uses, as far as that runs no code. */
final class LineValues {
  private static final int MOST_SHOWN = 5;

  private final Realm realm;
  private final Frame frame;
  private final Set<String> globals;
  private final Map<String, Variable> found = new LinkedHashMap<>();

  private LineValues(Realm realm, Frame frame, Set<String> globals) {
    this.realm = realm;
    this.frame = frame;
    this.globals = globals;
  }

  static List<Variable> of(Realm realm, Frame frame, LineNames names, Set<String> globals) {
    LineValues values = new LineValues(realm, frame, globals);
    names.on(frame.function().span(), frame.span().line()).forEach(values::read);
    return values.found.values().stream().limit(MOST_SHOWN).toList();
  }

  /** Follows the chain for as long as it leads to data: {@code list.push} gives the list. */
  private void read(List<String> chain) {
    Value value = FrameVariables.isWritten(chain.get(0)) ? variable(chain.get(0)) : null;
    if (value == null) {
      return;
    }
    int links = 1;
    for (; links < chain.size(); links++) {
      Value member = memberOf(value, chain.get(links));
      if (member == null || member instanceof JsFunction) {
        break;
      }
      value = member;
    }
    if (FrameVariables.isData(value)) {
      String name = String.join(".", chain.subList(0, links));
      found.putIfAbsent(name, new Variable(name, Previews.ofVariable(value)));
    }
  }

  private @Nullable Value variable(String name) {
    FunctionCode.Local local = frame.local(name);
    if (local != null) {
      return frame.valueOf(local);
    }
    return globals.contains(name) ? FrameVariables.global(realm, name) : null;
  }

  private @Nullable Value memberOf(Value owner, String name) {
    if (owner instanceof JsArray array && name.equals("length")) {
      return Values.number((double) array.length());
    }
    Value key = name.startsWith("#") ? variable(name) : Values.string(name);
    return owner instanceof JsObject object && key instanceof PropertyKey property
        ? object.peekAt(property)
        : null;
  }
}
