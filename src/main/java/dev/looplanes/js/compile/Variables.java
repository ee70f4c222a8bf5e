package dev.looplanes.js.compile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One function's scopes: declares variables, and emits what reads and writes them. */
final class Variables {
  /** What assigning to a variable does. */
  enum Access {
    MUTABLE,
    CONSTANT,
    /** A function expression's own name: sloppy code ignores the assignment. */
    OWN_NAME
  }

  private static final class Variable {
    final Access access;
    final int slot;
    final boolean inCell;

    /** Outside a cell, the dead zone is known while compiling. */
    boolean initialized;

    int initializedAt;

    Variable(Access access, int slot, boolean inCell) {
      this.access = access;
      this.slot = slot;
      this.inCell = inCell;
    }
  }

  private final Emitter out;
  private final NameUsage usage;
  private final boolean isStrict;
  private final @Nullable Variables outer;
  private final Deque<Map<String, Variable>> scopes = new ArrayDeque<>();
  private final Map<String, Variable> borrowed = new LinkedHashMap<>();
  private final Map<String, Variable> hoisted = new HashMap<>();
  private final Set<String> globals = new HashSet<>();
  private final List<Integer> captures = new ArrayList<>();
  private final List<FunctionCode.Scope> closed = new ArrayList<>();

  Variables(Emitter out, NameUsage usage, boolean isStrict, @Nullable Variables outer) {
    this.out = out;
    this.usage = usage;
    this.isStrict = isStrict;
    this.outer = outer;
    scopes.push(new LinkedHashMap<>());
  }

  List<Integer> captures() {
    return captures;
  }

  void inScope(Runnable body) {
    scopes.push(new LinkedHashMap<>());
    int start = out.here();
    out.withTemporaries(body);
    close(start, scopes.pop());
  }

  /** To be asked for once, at the function's end. */
  List<FunctionCode.Scope> closedScopes() {
    close(0, scopes.element());
    close(0, borrowed);
    return closed;
  }

  private void close(int start, Map<String, Variable> scope) {
    Map<String, FunctionCode.Local> locals = new LinkedHashMap<>();
    scope.forEach(
        (name, variable) -> {
          if (variable.initialized || variable.slot < 0) {
            locals.put(name, new FunctionCode.Local(name, variable.slot, variable.initializedAt));
          }
        });
    if (!locals.isEmpty()) {
      closed.add(new FunctionCode.Scope(start, out.here(), locals));
    }
  }

  void declare(String name, Access access) {
    declare(name, access, usage.isCaptured(name));
  }

  void declare(String name, Access access, boolean inCell) {
    int register = inCell ? out.operate(Operation.NEW_CELL) : out.newRegister();
    scopes.element().put(name, new Variable(access, register, inCell));
  }

  /** Declares a variable whose cell the module's scope holds. */
  void declareLinked(String name, Access access, boolean hasAValue) {
    Variable variable =
        new Variable(access, out.operate(Operation.MODULE_CELL, out.constant(name)), true);
    variable.initialized = hasAValue;
    variable.initializedAt = out.here();
    scopes.element().put(name, variable);
  }

  void declareParameter(String name, int register, boolean alwaysInCell) {
    if (alwaysInCell || usage.isCaptured(name)) {
      declare(name, Access.MUTABLE, true);
    } else {
      scopes.element().put(name, new Variable(Access.MUTABLE, register, false));
    }
    initialize(name, register);
  }

  /** Declares a {@code var} with its first value. */
  void declareHoisted(String name, int value) {
    declare(name, Access.MUTABLE);
    initialize(name, value);
    hoisted.put(name, requireNonNull(resolve(name)));
  }

  /** Declares a {@code var} that lives on the global object. */
  void declareGlobal(String name) {
    globals.add(name);
  }

  /** Copies a sloppy block's function to the {@code var} of its name. */
  void publish(String name) {
    Variable shared = hoisted.get(name);
    if (shared != null && shared != resolve(name)) {
      put(shared, load(name));
    } else if (globals.contains(name)) {
      out.perform(Operation.SET_GLOBAL, out.constant(name), load(name));
    }
  }

  /** Gives the next round of a loop variables of its own. */
  void copyCells() {
    for (Variable variable : scopes.element().values()) {
      if (variable.inCell) {
        out.operateInto(variable.slot, Operation.COPY_CELL, variable.slot);
      }
    }
  }

  boolean isGlobal(String name) {
    return resolve(name) == null;
  }

  /** The register that may be assigned in place of the variable, or -1. */
  int assignableRegister(String name) {
    Variable variable = resolve(name);
    return variable != null
            && !variable.inCell
            && variable.initialized
            && variable.access == Access.MUTABLE
        ? variable.slot
        : -1;
  }

  /** An operand for the variable's value, which may be the variable's own register. */
  int load(String name) {
    Variable variable = resolve(name);
    if (variable != null && !variable.inCell) {
      if (!variable.initialized) {
        out.perform(Operation.THROW_UNINITIALIZED, out.constant(name));
      }
      return variable.slot;
    }
    if (variable == null && name.equals("undefined")) {
      return Emitter.UNDEFINED;
    }
    int target = out.newRegister();
    if (variable == null) {
      out.emit(Op.GET_GLOBAL, target, out.constant(name));
    } else {
      out.emit(Op.GET_CELL, target, variable.slot, out.constant(name));
    }
    return target;
  }

  int loadCell(String name) {
    int target = out.newRegister();
    out.emit(Op.LOAD_CELL, target, requireNonNull(resolve(name)).slot);
    return target;
  }

  void initialize(String name, int value) {
    if (globals.contains(name) && isGlobal(name)) {
      assign(name, value);
      return;
    }
    Variable variable = requireNonNull(resolve(name));
    put(variable, value);
    variable.initializedAt = variable.initialized ? variable.initializedAt : out.here();
    variable.initialized = true;
  }

  private void put(Variable variable, int value) {
    if (variable.inCell) {
      out.emit(Op.INIT_CELL, variable.slot, value);
    } else {
      out.move(variable.slot, value);
    }
  }

  void assign(String name, int value) {
    Variable variable = resolve(name);
    if (variable == null) {
      out.perform(Operation.SET_GLOBAL, out.constant(name), value);
    } else if (variable.access != Access.MUTABLE) {
      load(name);
      if (isStrict || variable.access == Access.CONSTANT) {
        out.perform(Operation.THROW_CONSTANT);
      }
    } else if (variable.inCell) {
      out.emit(Op.SET_CELL, variable.slot, value, out.constant(name));
    } else {
      out.move(load(name), value);
    }
  }

  private @Nullable Variable resolve(String name) {
    for (Map<String, Variable> scope : scopes) {
      Variable variable = scope.get(name);
      if (variable != null) {
        return variable;
      }
    }
    Variable variable = borrowed.get(name);
    Variable original = variable != null || outer == null ? null : outer.resolve(name);
    if (original != null) {
      if (!original.inCell) {
        throw new IllegalStateException(name + " is captured but has no cell");
      }
      variable = new Variable(original.access, ~captures.size(), true);
      captures.add(original.slot);
      borrowed.put(name, variable);
    }
    return variable;
  }
}
