package dev.looplanes.host.bridge;

import dev.looplanes.js.vm.Callee;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.Locale;
import java.util.function.Supplier;

/** Names a function that was handed over to be called later. */
record CallbackNaming(Supplier<String> name, Trigger trigger) implements Purpose.Naming {

  @Override
  public String label() {
    return name.get();
  }

  /** For a function of the runtime's own. */
  static String ofOwn(Callee callee) {
    return callee.name().isEmpty() ? "(internal)" : callee.name();
  }

  /** For one that the program's author will see: {@code socket timeout} passes for no function. */
  static String inWords(Callee callee) {
    return ofOwn(callee).replaceAll("(?=[A-Z])", " ").strip().toLowerCase(Locale.ROOT);
  }
}
