package dev.looplanes.host.node;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.value.ErrorKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code require} and {@code import} both ask about packages. */
final class Packages {
  private static final Set<String> TYPED_BY_PACKAGE = Set.of("", ".js", ".ts");
  private static final List<String> EXTENSIONS = List.of("", ".js", ".json", ".node");

  /** A specifier such as {@code @scope/name/part}, split into that name and {@code ./part}. */
  record Request(String name, String subpath) {
    static Request of(String specifier) {
      int slash =
          specifier.indexOf('/', specifier.startsWith("@") ? specifier.indexOf('/') + 1 : 0);
      return slash < 0
          ? new Request(specifier, ".")
          : new Request(specifier.substring(0, slash), "." + specifier.substring(slash));
    }
  }

  private final Engine engine;
  private final Map<String, Optional<PackageJson>> configs = new HashMap<>();

  Packages(Engine engine) {
    this.engine = engine;
  }

  @Nullable PackageJson configIn(String folder) {
    return configs.computeIfAbsent(folder, this::read).orElse(null);
  }

  private Optional<PackageJson> read(String folder) {
    String path = ModulePaths.resolve(folder, PackageJson.NAME);
    return engine
        .disk
        .textOf(path)
        .map(
            text ->
                engine
                    .setup
                    .parsed()
                    .config(folder, text)
                    .orElseThrow(
                        () ->
                            engine.failure(
                                ErrorKind.ERROR,
                                "ERR_INVALID_PACKAGE_CONFIG",
                                "Invalid package config " + path + ".")));
  }

  /** The nearest above a file, short of a folder of packages. */
  @Nullable PackageJson scopeOf(String path) {
    for (String folder : ModulePaths.upwardFrom(ModulePaths.parentOf(path))) {
      if (folder.endsWith("/" + ModulePaths.PACKAGES)) {
        break;
      }
      PackageJson config = configIn(folder);
      if (config != null) {
        return config;
      }
    }
    return null;
  }

  /** Absent if neither its extension nor its package says, and so its syntax decides. */
  @Nullable ModuleSystem declaredSystemOf(String path) {
    ModuleSystem named = ModuleSystems.byExtension(path);
    PackageJson scope =
        TYPED_BY_PACKAGE.contains(ModulePaths.extensionOf(path)) ? scopeOf(path) : null;
    return scope == null ? named : scope.type();
  }

  PackageTargets targetsOf(PackageJson config, String condition, String importedFrom) {
    return new PackageTargets(
        engine,
        config,
        engine.release.has(Quirk.OLDER_LOADER)
            ? Set.of("default", "node", "node-addons", condition)
            : Set.of("default", "node", "node-addons", "module-sync", condition),
        importedFrom);
  }

  /** The path that the package exports, or null if it has no {@code exports}. */
  @Nullable String exported(
      @Nullable PackageJson config, Request request, String condition, String importedFrom) {
    if (config == null || !engine.setup.runtime().hasEsModules()) {
      return null;
    }
    Expression exports = config.exports();
    return exports == null
        ? null
        : targetsOf(config, condition, importedFrom).export(exports, request.subpath);
  }

  /** The same for a file that asks for its own package by name. */
  @Nullable String exportedToItself(
      String path, Request request, String condition, String importedFrom) {
    PackageJson scope = scopeOf(path);
    return scope != null && scope.text("name").equals(request.name)
        ? exported(scope, request, condition, importedFrom)
        : null;
  }

  /** The file, as it is named or with an extension that {@code require} tries. */
  @Nullable String withAnExtension(String path) {
    for (String extension : EXTENSIONS) {
      String found = engine.disk.fileAt(path + extension);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  /** The file that stands for a folder: its package's {@code main}, or its index. */
  @Nullable String mainOf(String folder) {
    PackageJson config = configIn(folder);
    if (config != null && !config.text("main").isEmpty()) {
      String main = ModulePaths.resolve(folder, config.text("main"));
      String file = withAnExtension(main);
      String found = file != null ? file : indexOf(main);
      if (found != null) {
        return found;
      }
    }
    return indexOf(folder);
  }

  private @Nullable String indexOf(String folder) {
    for (String extension : EXTENSIONS.subList(1, EXTENSIONS.size())) {
      String found = engine.disk.fileAt(ModulePaths.resolve(folder, "index" + extension));
      if (found != null) {
        return found;
      }
    }
    return null;
  }
}
