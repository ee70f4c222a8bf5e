package dev.looplanes.host.node;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.parser.Parser;
import dev.looplanes.trace.Environment;
import org.jspecify.annotations.Nullable;

/** Decides whether a file is CommonJS or an ES module, as its runtime does. */
public final class ModuleSystems {
  private ModuleSystems() {}

  /**
   * Unless one was chosen: by extension, and else as CommonJS unless that fails on what only a
   * module may hold.
   */
  public static ModuleSystem choose(
      Environment runtime, Source source, @Nullable ModuleSystem chosen) {
    if (!runtime.hasEsModules()) {
      return ModuleSystem.COMMONJS;
    }
    if (chosen != null) {
      return chosen;
    }
    ModuleSystem named = byExtension(source.fileName());
    if (named != null) {
      return named;
    }
    if (source.text().length() > Source.MAX_LENGTH
        || Release.of(runtime).has(Quirk.NO_SYNTAX_DETECTION)) {
      return ModuleSystem.COMMONJS;
    }
    SyntaxException.Kind fault = faultIn(source, ModuleSystem.COMMONJS);
    boolean mayBeModule =
        fault == SyntaxException.Kind.TOP_LEVEL_AWAIT
            || (fault == SyntaxException.Kind.REDECLARED_MODULE_VARIABLE
                && runtime != Environment.BROWSER);
    return fault == SyntaxException.Kind.MODULE_SYNTAX
            || (mayBeModule && faultIn(source, ModuleSystem.ES_MODULE) == null)
        ? ModuleSystem.ES_MODULE
        : ModuleSystem.COMMONJS;
  }

  static @Nullable ModuleSystem byExtension(String path) {
    return switch (ModulePaths.extensionOf("/" + path)) {
      case ".mjs", ".mts" -> ModuleSystem.ES_MODULE;
      case ".cjs", ".cts" -> ModuleSystem.COMMONJS;
      default -> null;
    };
  }

  private static SyntaxException.@Nullable Kind faultIn(Source source, ModuleSystem system) {
    try {
      Parser.parse(source, system);
      return null;
    } catch (SyntaxException e) {
      return e.kind();
    }
  }
}
