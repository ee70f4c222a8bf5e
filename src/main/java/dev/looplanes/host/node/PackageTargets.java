package dev.looplanes.host.node;

import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a package's {@code exports} and {@code imports}, with their conditions and patterns. */
final class PackageTargets {
  /** What a {@code null} target gives: it ends the search, which a missing condition does not. */
  private static final String BLOCKED = "";

  private static final Set<String> FORBIDDEN_NAMES = Set.of(".", "..", ModulePaths.PACKAGES);

  private final Engine engine;
  private final PackageJson config;
  private final Set<String> conditions;
  private final String importedFrom;

  /** The last is how a message ends: empty for {@code require}. */
  PackageTargets(Engine engine, PackageJson config, Set<String> conditions, String importedFrom) {
    this.engine = engine;
    this.config = config;
    this.conditions = conditions;
    this.importedFrom = importedFrom;
  }

  /** The path of a subpath such as {@code .} or {@code ./sleep}. */
  String export(Expression exports, String subpath) {
    Map<String, Expression> table =
        exports instanceof Expression.ObjectLiteral object
            ? PackageJson.entriesOf(object)
            : Map.of();
    boolean hasSubpaths = table.keySet().stream().anyMatch(key -> key.startsWith("."));
    return match(hasSubpaths ? table : Map.of(".", exports), subpath)
        .orElseThrow(
            () ->
                engine.failure(
                    ErrorKind.ERROR,
                    "ERR_PACKAGE_PATH_NOT_EXPORTED",
                    (subpath.equals(".")
                            ? "No \"exports\" main defined in "
                            : "Package subpath '" + subpath + "' is not defined by \"exports\" in ")
                        + config.path()
                        + importedFrom));
  }

  /** A path, or the specifier of another package. */
  Optional<String> internalImport(String specifier) {
    return config.fields().get("imports") instanceof Expression.ObjectLiteral imports
        ? match(PackageJson.entriesOf(imports), specifier)
        : Optional.empty();
  }

  private Optional<String> match(Map<String, Expression> table, String wanted) {
    engine.realm.meter().spendOverhead(table.size() * 20L);
    String key =
        table.containsKey(wanted) && !wanted.contains("*")
            ? wanted
            : table.keySet().stream()
                .filter(pattern -> fits(pattern, wanted))
                .max(
                    Comparator.comparingInt((String pattern) -> pattern.indexOf('*'))
                        .thenComparingInt(String::length))
                .orElse(null);
    if (key == null) {
      return Optional.empty();
    }
    int star = key.indexOf('*');
    String filling =
        star < 0 ? null : wanted.substring(star, wanted.length() - (key.length() - star - 1));
    return Optional.ofNullable(follow(table.get(key), key, filling))
        .filter(target -> !target.equals(BLOCKED));
  }

  private static boolean fits(String pattern, String wanted) {
    int star = pattern.indexOf('*');
    return star >= 0
        && star == pattern.lastIndexOf('*')
        && wanted.length() >= pattern.length()
        && wanted.startsWith(pattern.substring(0, star))
        && wanted.endsWith(pattern.substring(star + 1));
  }

  private @Nullable String follow(
      @Nullable Expression target, String key, @Nullable String filling) {
    if (target instanceof Expression.StringLiteral text) {
      return pathOf(text.value(), key, filling);
    }
    if (target instanceof Expression.ArrayLiteral fallbacks) {
      return firstValid(fallbacks, key, filling);
    }
    if (target instanceof Expression.ObjectLiteral choices) {
      for (Map.Entry<String, Expression> choice : PackageJson.entriesOf(choices).entrySet()) {
        String found =
            conditions.contains(choice.getKey()) ? follow(choice.getValue(), key, filling) : null;
        if (found != null) {
          return found;
        }
      }
      return null;
    }
    return BLOCKED;
  }

  private @Nullable String firstValid(
      Expression.ArrayLiteral fallbacks, String key, @Nullable String filling) {
    JsException invalid = null;
    for (Expression fallback : fallbacks.elements()) {
      try {
        String found = follow(fallback, key, filling);
        if (found != null && !found.equals(BLOCKED)) {
          return found;
        }
      } catch (JsException e) {
        invalid = e;
      }
    }
    if (invalid != null) {
      throw invalid;
    }
    return fallbacks.elements().isEmpty() ? BLOCKED : null;
  }

  private String pathOf(String target, String key, @Nullable String filling) {
    String filled = filling == null ? target : target.replace("*", filling);
    String field = key.startsWith("#") ? "imports" : "exports";
    if (key.startsWith("#") && !ModulePaths.isPath(target) && !target.contains(":")) {
      return filled;
    }
    if (!target.startsWith("./") || leavesThePackage(target.substring(2))) {
      throw engine.failure(
          ErrorKind.ERROR,
          "ERR_INVALID_PACKAGE_TARGET",
          "Invalid \"%s\" target \"%s\" defined for '%s' in the package config %s%s%s"
              .formatted(
                  field,
                  target,
                  key,
                  config.path(),
                  importedFrom,
                  target.startsWith("./") ? "" : "; targets must start with \"./\""));
    }
    if (filling != null && leavesThePackage(filling)) {
      throw engine.failure(
          ErrorKind.TYPE,
          "ERR_INVALID_MODULE_SPECIFIER",
          "Invalid module \"%s\" request is not a valid match in pattern \"%s\" for the \"%s\" resolution of %s%s"
              .formatted(key.replace("*", filling), key, field, config.path(), importedFrom));
    }
    return ModulePaths.resolve(config.folder(), ModulePaths.decode(filled));
  }

  private static boolean leavesThePackage(String path) {
    return Arrays.stream(ModulePaths.decode(path).split("/", -1))
        .anyMatch(FORBIDDEN_NAMES::contains);
  }
}
