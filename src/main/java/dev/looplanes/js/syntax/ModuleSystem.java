package dev.looplanes.js.syntax;

import java.util.Optional;

/** The two ways in which Node loads a file. */
public enum ModuleSystem {
  COMMONJS,
  ES_MODULE;

  /** By the name that the command line and a lesson give it. */
  public static Optional<ModuleSystem> withId(String id) {
    return switch (id) {
      case "cjs" -> Optional.of(COMMONJS);
      case "esm" -> Optional.of(ES_MODULE);
      default -> Optional.empty();
    };
  }
}
