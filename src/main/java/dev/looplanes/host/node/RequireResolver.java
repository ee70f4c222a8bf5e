package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the file that {@code require} means. */
final class RequireResolver {
  private static final String CONDITION = "require";
  private static final String NOT_FOUND = "MODULE_NOT_FOUND";

  private final Engine engine;
  private final Packages packages;

  RequireResolver(Engine engine, Packages packages) {
    this.engine = engine;
    this.packages = packages;
  }

  /** The stack is the path of the file that asks, and of those that led to it. */
  String resolve(String specifier, List<String> stack) {
    String found = find(specifier, stack.get(0));
    if (found != null) {
      return found;
    }
    JsError error =
        engine.realm.newError(
            ErrorKind.ERROR,
            "Cannot find module '"
                + specifier
                + "'"
                + (engine.release.has(Quirk.TERSE_REPORTS)
                    ? ""
                    : "\nRequire stack:\n- " + String.join("\n- ", stack)));
    error.put("code", string(NOT_FOUND));
    error.put("requireStack", engine.realm.newArray(stack.stream().map(Values::string).toList()));
    throw new JsException(error);
  }

  private @Nullable String find(String specifier, String parent) {
    if (ModulePaths.isPath(specifier)) {
      String path = ModulePaths.resolve(ModulePaths.parentOf(parent), specifier);
      String found = fileOrFolder(path, specifier);
      if (found == null) {
        engine.disk.explainAbsence(path);
      }
      return found;
    }
    PackageJson scope = specifier.startsWith("#") ? packages.scopeOf(parent) : null;
    if (scope == null || !scope.fields().containsKey("imports")) {
      return inAPackage(specifier, parent);
    }
    String target =
        packages
            .targetsOf(scope, CONDITION, "")
            .internalImport(specifier)
            .orElseThrow(() -> ImportResolver.undefinedImport(engine, specifier, scope, parent));
    return target.startsWith("/") ? existing(target) : inAPackage(target, scope.path());
  }

  private @Nullable String inAPackage(String specifier, String parent) {
    Packages.Request request = Packages.Request.of(specifier);
    String own = packages.exportedToItself(parent, request, CONDITION, "");
    if (own != null) {
      return existing(own);
    }
    for (String folder : ModulePaths.packageFoldersFrom(ModulePaths.parentOf(parent))) {
      PackageJson config = packages.configIn(ModulePaths.resolve(folder, request.name()));
      String exported = packages.exported(config, request, CONDITION, "");
      String found =
          exported != null
              ? existing(exported)
              : fileOrFolder(ModulePaths.resolve(folder, specifier), specifier);
      if (found != null) {
        return found;
      }
    }
    engine.disk.explainAbsenceOfPackage(request.name(), parent);
    return null;
  }

  private String existing(String path) {
    String file = engine.disk.fileAt(path);
    if (file == null) {
      throw notFound("Cannot find module '" + path + "'");
    }
    return file;
  }

  private @Nullable String fileOrFolder(String path, String specifier) {
    boolean namesAFolder = specifier.matches("(?s)(.*/)?\\.{0,2}");
    String file = namesAFolder ? null : packages.withAnExtension(path);
    if (file != null || !engine.disk.isFolder(path)) {
      return file;
    }
    String main = packages.mainOf(path);
    PackageJson config = packages.configIn(path);
    if (main == null && config != null && !config.text("main").isEmpty()) {
      throw notFound(
          "Cannot find module '"
              + ModulePaths.resolve(path, config.text("main"))
              + "'. Please verify that the package.json has a valid \"main\" entry");
    }
    return main;
  }

  private JsException notFound(String message) {
    JsError error = engine.realm.newError(ErrorKind.ERROR, message);
    error.put("code", string(NOT_FOUND));
    return new JsException(error);
  }
}
