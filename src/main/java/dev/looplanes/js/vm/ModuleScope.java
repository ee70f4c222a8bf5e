package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.compile.ModuleBindings;
import dev.looplanes.js.value.Cell;
import dev.looplanes.js.value.Value;
import java.util.HashMap;
import java.util.Map;

/**
 * An ES module's top-level variables and the promise of its body. An import is the very cell of the
 * export, which keeps it live.
 */
public final class ModuleScope extends Value.Internal {
  private final Realm realm;
  private final Map<String, Cell> cells = new HashMap<>();
  private final JsPromise promise;
  private Runnable onSettled = () -> {};

  public ModuleScope(Realm realm) {
    this.realm = realm;
    this.promise = realm.promises().create();
  }

  static ModuleScope of(Frame body) {
    return (ModuleScope) requireNonNull(body.closure.cells[0].value);
  }

  public Cell cell(String name) {
    return cells.computeIfAbsent(name, unused -> new Cell(null));
  }

  /** Comes before {@link #instantiate}. */
  public void bind(String name, Cell export) {
    cells.put(name, export);
  }

  /** Makes the hoisted functions, which a cycle can call early, and gives the body. */
  public Closure instantiate(FunctionCode code) {
    Routine body = Routine.ofFile(code);
    ModuleBindings bindings = code.header().script().bindings();
    bindings.hoisted().forEach(name -> cell(name).value = UNDEFINED);
    for (int i = 0; i < bindings.functions().size(); i++) {
      cell(bindings.functions().get(i)).value = closeOver(body.nested(i));
    }
    return new Closure(realm, body, new Cell[] {new Cell(this)});
  }

  private Closure closeOver(Routine function) {
    Cell[] captured = new Cell[function.captures.length];
    for (FunctionCode.Scope scope : function.source.scopes().around(0)) {
      for (FunctionCode.Local local : scope.locals()) {
        if (local.isCaptured()) {
          captured[~local.slot()] = cell(local.name());
        }
      }
    }
    return new Closure(realm, function, captured);
  }

  public JsPromise promise() {
    return promise;
  }

  /** The listener answers for a rejection, which then does not count as unhandled. */
  public void whenSettled(Runnable listener) {
    promise.handled = true;
    onSettled = listener;
  }

  void settled() {
    onSettled.run();
  }

  /** For a body that will never run, because a module that it waits for has failed. */
  public void abandon(Value reason) {
    realm.promises().reject(promise, reason);
  }
}
