package dev.looplanes.host.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The modules that one thread has imported, by URL. It reads and links them, and runs none. */
final class ModuleGraph {
  private static final String JSON = "json";
  private static final Set<String> EXTENSIONS =
      Set.of("", ".js", ".mjs", ".cjs", ".ts", ".mts", ".cts", ".json", ".wasm");

  private final Engine engine;
  private final ModuleFiles files;
  private final ImportResolver resolver;
  private final CommonJsLoader commonJs;
  private final Map<String, ModuleRecord> modules = new HashMap<>();

  ModuleGraph(Engine engine, ImportResolver resolver, ModuleFiles files, CommonJsLoader commonJs) {
    this.engine = engine;
    this.files = files;
    this.resolver = resolver;
    this.commonJs = commonJs;
  }

  @Nullable ModuleRecord known(String url) {
    return modules.get(url);
  }

  /** For a file that has been read by other means. */
  ModuleRecord add(String url, ModuleFiles.Loaded file) {
    return modules.computeIfAbsent(url, unused -> new SourceModule(engine.realm, url, file));
  }

  /** One module, without those that it imports. The type is that of the import's attributes. */
  ModuleRecord fetch(String specifier, @Nullable String type, String referrer) {
    String url = resolver.resolve(specifier, referrer);
    boolean isJson = isJson(url);
    checkType(url, type, isJson);
    ModuleRecord module = modules.get(url);
    if (module == null) {
      module = isJson ? readJson(url) : read(url);
      modules.put(url, module);
    }
    return module;
  }

  private static boolean isJson(String url) {
    return url.startsWith(ImportResolver.DATA_SCHEME)
        ? mediaTypeOf(url).equals("application/json")
        : ModulePaths.pathOf(url).endsWith(".json");
  }

  private void checkType(String url, @Nullable String type, boolean isJson) {
    if ((isJson || type != null) && engine.release.has(Quirk.OLDER_LOADER)) {
      throw new Halt.Unsupported("import of JSON on " + engine.setup.runtime().product());
    }
    if (type != null && !type.equals(JSON)) {
      throw engine.failure(
          ErrorKind.TYPE,
          "ERR_IMPORT_ATTRIBUTE_UNSUPPORTED",
          "Import attribute \"type\" with value \"" + type + "\" is not supported");
    }
    if (isJson != (type != null)) {
      throw engine.failure(
          ErrorKind.TYPE,
          isJson ? "ERR_IMPORT_ATTRIBUTE_MISSING" : "ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE",
          "Module \""
              + url
              + (isJson
                  ? "\" needs an import attribute of \"type: json\""
                  : "\" is not of type \"json\""));
    }
  }

  private ModuleRecord readJson(String url) {
    Value value =
        url.startsWith(ImportResolver.DATA_SCHEME)
            ? files.parseJson(url, contentOf(url))
            : commonJs.exportsOf(ModulePaths.pathOf(url), null);
    return new SyntheticModule(url, null, Set.of(), () -> value);
  }

  private ModuleRecord read(String url) {
    if (url.startsWith(Modules.PREFIX)) {
      return new BuiltInModule(engine, url.substring(Modules.PREFIX.length()));
    }
    if (url.startsWith(ImportResolver.DATA_SCHEME)) {
      if (!mediaTypeOf(url).matches("(text|application)/javascript")) {
        throw engine.failure(
            ErrorKind.RANGE,
            "ERR_UNKNOWN_MODULE_FORMAT",
            "Unknown module format: " + mediaTypeOf(url) + " for URL " + url);
      }
      return new SourceModule(engine.realm, url, files.loadData(url, contentOf(url)));
    }
    String path = ModulePaths.pathOf(url);
    String extension = ModulePaths.extensionOf(path);
    if (!EXTENSIONS.contains(extension)) {
      throw engine.failure(
          ErrorKind.TYPE,
          "ERR_UNKNOWN_FILE_EXTENSION",
          "Unknown file extension \"" + extension + "\" for " + path);
    }
    ModuleFiles.Loaded file = files.load(path, url.substring(ModulePaths.startOfQuery(url)));
    if (file.isModule()) {
      return new SourceModule(engine.realm, url, file);
    }
    Set<String> names = new HashSet<>();
    addNames(path, file, names, new HashSet<>(Set.of(path)));
    if (!engine.release.has(Quirk.OLDER_LOADER)) {
      names.add(SyntheticModule.WHOLE);
    }
    return new SyntheticModule(url, file, names, () -> commonJs.exportsOf(path, file));
  }

  private void addNames(String path, ModuleFiles.Loaded file, Set<String> names, Set<String> seen) {
    CommonJsExports exports = new CommonJsExports(file.program());
    names.addAll(exports.names);
    for (String specifier : exports.reexports) {
      String other = commonJs.find(specifier, path);
      if (other != null && other.matches("(?s).*\\.c?[jt]s") && seen.add(other)) {
        addNames(other, files.load(other, ""), names, seen);
      }
    }
  }

  private static String mediaTypeOf(String url) {
    return url.substring(ImportResolver.DATA_SCHEME.length()).split("[;,]", 2)[0].strip();
  }

  private String contentOf(String url) {
    String[] parts = url.split("#", 2)[0].split(",", 2);
    if (parts.length < 2) {
      throw engine.failure(ErrorKind.TYPE, "ERR_INVALID_URL", "Invalid URL");
    }
    String text = ModulePaths.decode(parts[1]);
    if (!parts[0].endsWith(";base64")) {
      return text;
    }
    try {
      return new String(Base64.getMimeDecoder().decode(text), UTF_8);
    } catch (IllegalArgumentException malformed) {
      throw engine.failure(ErrorKind.TYPE, "ERR_INVALID_URL", "Invalid URL");
    }
  }

  /** Fetches all that the module imports, however indirectly, and gives those not yet linked. */
  Set<ModuleRecord> fetchAllFrom(ModuleRecord root) {
    Set<ModuleRecord> found = new LinkedHashSet<>();
    Deque<ModuleRecord> unread = new ArrayDeque<>(List.of(root));
    while (!unread.isEmpty()) {
      ModuleRecord next = unread.remove();
      if (!next.isLinked && found.add(next) && next instanceof SourceModule module) {
        module.imports().forEach(request -> unread.add(follow(module, request)));
      }
    }
    return found;
  }

  private ModuleRecord follow(SourceModule module, Statement.Import request) {
    ModuleRecord imported = module.requests.get(request);
    if (imported == null) {
      engine.modules.blame(request.span());
      try {
        imported = fetch(request.specifier(), request.type(), module.url);
      } catch (JsException e) {
        if (e.site() == null) {
          e.setSite(engine.threads.files().ifShown(request.span()));
        }
        engine.modules.blame(null);
        throw e;
      }
      engine.modules.blame(null);
      module.requests.put(request, imported);
    }
    return imported;
  }

  /** Binds the imports of modules that have been fetched, the deepest first. */
  void link(Set<ModuleRecord> fetched) {
    List<ModuleRecord> order = new ArrayList<>(fetched);
    for (int i = order.size() - 1; i >= 0; i--) {
      if (order.get(i) instanceof SourceModule module) {
        module.initialize(files);
      }
    }
    fetched.forEach(module -> module.isLinked = true);
  }

  /** The longest chain of imports below the module that does not come round to itself. */
  static int depthOf(ModuleRecord module, Map<ModuleRecord, Integer> depths) {
    Integer known = depths.putIfAbsent(module, -1);
    if (known != null) {
      return known;
    }
    int depth = 0;
    for (ModuleRecord imported : module.imported()) {
      depth = Math.max(depth, 1 + depthOf(imported, depths));
    }
    depths.put(module, depth);
    return depth;
  }
}
