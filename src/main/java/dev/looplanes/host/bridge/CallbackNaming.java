package dev.looplanes.host.bridge;

import dev.looplanes.js.vm.Callee;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.function.Supplier;

/** Names a function that was handed over to be called later. */
record CallbackNaming(Supplier<String> name, Trigger trigger) implements Purpose.Naming {
  static final String UNNAMED = "(internal)";

  @Override
  public String label() {
    return name.get();
  }

  /** For a function of the runtime's own. */
  static String ofOwn(Callee callee) {
    return callee.name().isEmpty() ? UNNAMED : callee.name();
  }
}
