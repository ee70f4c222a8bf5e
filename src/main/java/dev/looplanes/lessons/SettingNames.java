package dev.looplanes.lessons;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.trace.Environment;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Runtimes and module systems by what people call them: an option's value, or a menu's label. */
final class SettingNames {
  private SettingNames() {}

  static Optional<Environment> runtime(String typed) {
    String name = squeezed(typed).replaceFirst("^(?:node(?:js)?)?v?(?=\\d)|^nodejs$", "node");
    if (name.equals("chrome") || name.equals("trinhduyet")) {
      return Optional.of(Environment.BROWSER);
    }
    return Stream.of(Environment.values())
        .filter(runtime -> name.equals(runtime.id()) || name.equals(squeezed(runtime.product())))
        .findFirst();
  }

  static Optional<ModuleSystem> moduleSystem(String typed) {
    return switch (squeezed(typed)) {
      case "cjs", "commonjs", "classicscript", "scriptthuong" -> Optional.of(ModuleSystem.COMMONJS);
      case "esm", "mjs", "esmodule", "esmodules", "module", "modulescript" ->
          Optional.of(ModuleSystem.ES_MODULE);
      default -> Optional.empty();
    };
  }

  /** Without case, accents, spaces, quotes or other punctuation. */
  private static String squeezed(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "");
  }
}
