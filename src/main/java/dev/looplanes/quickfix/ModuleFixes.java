package dev.looplanes.quickfix;

import dev.looplanes.js.syntax.Children;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Expression.Identifier;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Pattern;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.syntax.parser.Parser;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Hint.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;

/** Edits that add a missing import, or carry a program from one module system to the other. */
public final class ModuleFixes {
  private static final Map<String, String> META_OF_NAME =
      Map.of("__filename", "filename", "__dirname", "dirname");
  private static final Set<String> WHOLE_MODULES =
      Set.of(
          "assert", "dns", "events", "fs", "http", "net", "os", "path", "stream", "url", "util",
          "zlib");
  private static final Map<String, String> EXPORTS_OF_MODULE =
      Map.of(
          "events", "EventEmitter once",
          "fs", "readFile readFileSync writeFile writeFileSync createReadStream createWriteStream",
          "util", "promisify callbackify inspect",
          "crypto", "pbkdf2 pbkdf2Sync scrypt randomBytes createHash",
          "stream", "Readable Writable Transform PassThrough pipeline",
          "async_hooks", "AsyncLocalStorage AsyncResource",
          "perf_hooks", "monitorEventLoopDelay",
          "worker_threads", "Worker isMainThread parentPort workerData");

  private ModuleFixes() {}

  /** Empty unless the name is a built-in module, or a well-known export of one. */
  public static List<Edit> addImport(Program program, String name) {
    if (WHOLE_MODULES.contains(name)) {
      return atTheTop(program, importLine(program, name, name));
    }
    for (Map.Entry<String, String> module : EXPORTS_OF_MODULE.entrySet()) {
      if (List.of(module.getValue().split(" ")).contains(name)) {
        return atTheTop(program, importLine(program, "{ " + name + " }", module.getKey()));
      }
    }
    return List.of();
  }

  private static String importLine(Program program, String binding, String module) {
    return program.moduleSystem() == ModuleSystem.ES_MODULE
        ? "import " + binding + " from 'node:" + module + "';\n"
        : "const " + binding + " = require('node:" + module + "');\n";
  }

  public static List<Edit> createFile(Program program, String path) {
    String fs =
        program.moduleSystem() == ModuleSystem.ES_MODULE
            ? "process.getBuiltinModule('node:fs')"
            : "require('node:fs')";
    int slash = path.lastIndexOf('/');
    String folder =
        slash <= 0 || path.substring(0, slash).equals(".")
            ? ""
            : fs + ".mkdirSync(" + literal(path.substring(0, slash)) + ", { recursive: true });\n";
    return atTheTop(
        program,
        folder
            + fs
            + ".writeFileSync("
            + literal(path)
            + ", "
            + (path.endsWith(".json") ? "'{}'" : "'hello'")
            + ");\n");
  }

  private static String literal(String text) {
    return "'"
        + text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n").replace("\r", "\\r")
        + "'";
  }

  /** Before the first statement that is not a directive, so after any heading comment. */
  private static List<Edit> atTheTop(Program program, String lines) {
    int at =
        program.body().stream()
            .filter(
                statement ->
                    !(statement instanceof Statement.ExpressionStatement line
                        && line.expression() instanceof Expression.StringLiteral))
            .mapToInt(statement -> statement.span().start())
            .findFirst()
            .orElse(0);
    return List.of(
        new Edit(
            program.source().text().lastIndexOf('\n', at - 1) + 1,
            program.source().text().lastIndexOf('\n', at - 1) + 1,
            lines));
  }

  public static List<Edit> toEsModule(Program program) {
    List<Edit> edits = new ArrayList<>();
    boolean stillRequires = false;
    for (Statement statement : program.body()) {
      Optional<String> asImport = asImport(statement);
      if (asImport.isPresent()) {
        edits.add(replace(statement, asImport.get()));
        continue;
      }
      for (Node node : descendants(statement)) {
        String name = node instanceof Identifier identifier ? identifier.name() : "";
        stillRequires |= name.equals("require");
        if (META_OF_NAME.containsKey(name)) {
          edits.add(replace(node, "import.meta." + META_OF_NAME.get(name)));
        }
      }
    }
    if (stillRequires) {
      edits.addAll(
          0,
          atTheTop(
              program,
              importLine(program, "{ createRequire }", "module")
                  + "const require = createRequire(import.meta.url);\n"));
    }
    return edits;
  }

  private static Optional<String> asImport(Statement statement) {
    if (statement instanceof Statement.Variables variables
        && variables.declarators().size() == 1
        && variables.declarators().get(0).value() instanceof Expression.Call call
        && call.callee() instanceof Identifier callee
        && callee.name().equals("require")
        && call.arguments().size() == 1
        && call.arguments().get(0) instanceof Expression.StringLiteral specifier) {
      return importClause(variables.declarators().get(0).target())
          .map(clause -> "import " + clause + " from " + literal(specifier.value()) + ";");
    }
    return Optional.empty();
  }

  private static Optional<String> importClause(Pattern target) {
    if (target instanceof Identifier name) {
      return Optional.of(name.name());
    }
    if (!(target instanceof Pattern.OfObject object) || object.rest() != null) {
      return Optional.empty();
    }
    StringJoiner names = new StringJoiner(", ", "{ ", " }");
    for (Pattern.Entry entry : object.entries()) {
      if (!(entry.key() instanceof Key.Named key && entry.target() instanceof Identifier local)) {
        return Optional.empty();
      }
      names.add(renamed(key.name(), " as ", local.name()));
    }
    return Optional.of(names.toString());
  }

  private static String renamed(String name, String separator, String local) {
    return name.equals(local) ? name : name + separator + local;
  }

  /** Empty unless the edits leave a program that parses as CommonJS. */
  public static List<Edit> toCommonJs(Source source) {
    try {
      List<Edit> edits = new ArrayList<>();
      for (Node node : descendants(Parser.parse(source, ModuleSystem.ES_MODULE))) {
        if (node instanceof Statement.Import imported) {
          edits.add(replace(node, asRequire(imported)));
        } else if (node instanceof Expression.Member member
            && member.object() instanceof Expression.ImportMeta
            && member.key() instanceof Key.Named key) {
          edits.add(
              replace(
                  node,
                  key.name().equals("url")
                      ? "require('node:url').pathToFileURL(__filename).href"
                      : "__" + key.name()));
        }
      }
      Parser.parse(
          new Source(
              source.fileName(),
              new Hint(Hint.Kind.MODULE_SYNTAX_IN_COMMONJS, "", edits).applyTo(source.text())),
          ModuleSystem.COMMONJS);
      return edits;
    } catch (SyntaxException beyondRepair) {
      return List.of();
    }
  }

  private static String asRequire(Statement.Import node) {
    String require = "require(" + literal(node.specifier()) + ");";
    List<String> lines = new ArrayList<>();
    StringJoiner names = new StringJoiner(", ", "const { ", " } = " + require).setEmptyValue("");
    for (Statement.ImportBinding binding : node.bindings()) {
      String imported = binding.imported();
      if (imported == null || imported.equals("default")) {
        lines.add("const " + binding.local() + " = " + require);
      } else {
        names.add(renamed(imported, ": ", binding.local()));
      }
    }
    if (names.length() > 0) {
      lines.add(names.toString());
    }
    return lines.isEmpty() ? require : String.join("\n", lines);
  }

  private static Edit replace(Node node, String text) {
    return new Edit(node.span().start(), node.span().end(), text);
  }

  /** In source order, the node itself first. */
  private static List<Node> descendants(Node root) {
    List<Node> all = new ArrayList<>();
    collect(root, all);
    return all;
  }

  private static void collect(Node node, List<Node> all) {
    all.add(node);
    Children.forEach(node, child -> collect(child, all));
  }
}
