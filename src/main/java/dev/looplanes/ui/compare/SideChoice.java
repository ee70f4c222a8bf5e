package dev.looplanes.ui.compare;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** What the user has picked for one side, on each axis. */
final class SideChoice {
  private final ModuleSystem moduleSystem;
  final ObjectProperty<Environment> runtime = new SimpleObjectProperty<>(Environment.NODE);

  /** From 0. */
  final ObjectProperty<Integer> order = new SimpleObjectProperty<>(0);

  SideChoice(ModuleSystem moduleSystem) {
    this.moduleSystem = moduleSystem;
  }

  /** Node's own callbacks are left out, since runtimes differ in those from the first step on. */
  Variant on(CompareBy axis, Settings shared) {
    Settings plain = shared.withShowInternals(false);
    return switch (axis) {
      case MODULE_SYSTEMS -> new Variant(plain.withModuleSystem(moduleSystem), 0);
      case RUNTIMES -> new Variant(plain.withRuntime(runtime.get()), 0);
      case ORDERS, EDIT -> new Variant(plain, order.get());
    };
  }

  /** How to run a side. */
  record Variant(Settings settings, int order) {}
}
