package dev.looplanes.js.syntax;

import java.util.Optional;
import java.util.stream.Stream;

/** The two ways in which Node loads a file. */
public enum ModuleSystem {
  COMMONJS,
  ES_MODULE;

  /** The name that the command line, a lesson and a link give it. */
  public String id() {
    return this == COMMONJS ? "cjs" : "esm";
  }

  public static Optional<ModuleSystem> withId(String id) {
    return Stream.of(values()).filter(system -> system.id().equals(id)).findFirst();
  }

  public ModuleSystem other() {
    return this == COMMONJS ? ES_MODULE : COMMONJS;
  }
}
