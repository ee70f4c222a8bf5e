package dev.looplanes.host.node;

import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the URL that {@code import} means. It tries no extensions and no index files. */
final class ImportResolver {
  static final String DATA_SCHEME = "data:";

  private static final String CONDITION = "import";
  private static final Pattern SCHEME = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:");

  private final Engine engine;
  private final Packages packages;

  ImportResolver(Engine engine, Packages packages) {
    this.engine = engine;
    this.packages = packages;
  }

  /** The URL of a module that exists. The referrer is the importer's path or URL. */
  String resolve(String specifier, String referrer) {
    String url = locate(specifier, referrer);
    if (url.startsWith(Modules.PREFIX) || url.startsWith(DATA_SCHEME)) {
      return url;
    }
    if (!url.startsWith(ModulePaths.FILE_SCHEME)) {
      throw engine.failure(
          ErrorKind.ERROR,
          "ERR_UNSUPPORTED_ESM_URL_SCHEME",
          "Only URLs with a scheme in: file and data are supported by the default ESM loader. Received protocol '"
              + url.substring(0, url.indexOf(':') + 1)
              + "'");
    }
    String path = ModulePaths.pathOf(url);
    String file = engine.disk.fileAt(path);
    if (file != null) {
      return ModulePaths.urlOf(file) + url.substring(ModulePaths.startOfQuery(url));
    }
    if (engine.disk.isFolder(path)) {
      throw engine.failure(
          ErrorKind.ERROR,
          "ERR_UNSUPPORTED_DIR_IMPORT",
          "Directory import '" + path + "' is not supported resolving ES modules" + from(referrer));
    }
    engine.disk.explainAbsence(path);
    throw notFound("module '" + path + "'", referrer);
  }

  /** The URL, whether or not anything is there. */
  String locate(String specifier, String referrer) {
    String builtIn = engine.modules.builtInName(specifier);
    if (builtIn != null) {
      return Modules.PREFIX + builtIn;
    }
    Matcher scheme = SCHEME.matcher(specifier);
    if (scheme.lookingAt()) {
      return scheme.group().equals("file:")
          ? fileUrl("/", specifier.replaceFirst("^file:(//(localhost)?)?", ""))
          : specifier;
    }
    if (referrer.startsWith(DATA_SCHEME)) {
      throw engine.failure(
          ErrorKind.TYPE,
          "ERR_UNSUPPORTED_RESOLVE_REQUEST",
          "Failed to resolve module specifier \"%s\" from \"%s\": Invalid relative URL or base scheme is not hierarchical."
              .formatted(specifier, referrer));
    }
    String parent = ModulePaths.pathOf(referrer);
    if (ModulePaths.isPath(specifier)) {
      return fileUrl(ModulePaths.parentOf(parent), specifier);
    }
    if (!specifier.startsWith("#")) {
      return ModulePaths.urlOf(inAPackage(specifier, parent));
    }
    PackageJson scope = packages.scopeOf(parent);
    if (scope == null) {
      throw undefinedImport(engine, specifier, null, parent);
    }
    String target =
        packages
            .targetsOf(scope, CONDITION, from(parent))
            .internalImport(specifier)
            .filter(found -> !found.startsWith("#"))
            .orElseThrow(() -> undefinedImport(engine, specifier, scope, parent));
    return target.startsWith("/") ? ModulePaths.urlOf(target) : locate(target, scope.path());
  }

  private static String fileUrl(String folder, String relative) {
    int query = ModulePaths.startOfQuery(relative);
    String path = ModulePaths.resolve(folder, ModulePaths.decode(relative.substring(0, query)));
    boolean keepsASlash = relative.startsWith("/", query - 1) && !path.equals("/");
    return ModulePaths.urlOf(path) + (keepsASlash ? "/" : "") + relative.substring(query);
  }

  private String inAPackage(String specifier, String parent) {
    Packages.Request request = Packages.Request.of(specifier);
    String own = packages.exportedToItself(parent, request, CONDITION, from(parent));
    if (own != null) {
      return own;
    }
    for (String above : ModulePaths.upwardFrom(ModulePaths.parentOf(parent))) {
      String folder = ModulePaths.resolve(above, ModulePaths.PACKAGES + "/" + request.name());
      if (engine.disk.isFolder(folder)) {
        String exported =
            packages.exported(packages.configIn(folder), request, CONDITION, from(parent));
        return exported != null ? exported : unexported(folder, request.subpath(), parent);
      }
    }
    engine.disk.explainAbsenceOfPackage(request.name(), parent);
    throw notFound("package '" + request.name() + "'", parent);
  }

  private String unexported(String folder, String subpath, String parent) {
    String path =
        subpath.equals(".") ? packages.mainOf(folder) : ModulePaths.resolve(folder, subpath);
    if (path == null) {
      throw notFound("package '" + folder + "/index.js'", parent);
    }
    return path;
  }

  private JsException notFound(String what, String referrer) {
    return engine.failure(
        ErrorKind.ERROR, "ERR_MODULE_NOT_FOUND", "Cannot find " + what + from(referrer));
  }

  static JsException undefinedImport(
      Engine engine, String specifier, @Nullable PackageJson scope, String parent) {
    return engine.failure(
        ErrorKind.TYPE,
        "ERR_PACKAGE_IMPORT_NOT_DEFINED",
        "Package import specifier \""
            + specifier
            + "\" is not defined"
            + (scope == null ? "" : " in package " + scope.path())
            + from(parent));
  }

  private static String from(String referrer) {
    return " imported from " + ModulePaths.pathOf(referrer);
  }
}
