package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.host.bridge.Compilation;
import dev.looplanes.js.builtins.json.JsonBuiltins;
import dev.looplanes.js.compile.Compiler;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.compile.Script;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.SyntaxException;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.loop.Cost;
import dev.looplanes.quickfix.SyntaxHints;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.ProgramFile;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a file that the loader has found into code, or into the error that Node would throw. */
final class ModuleFiles {
  private static final Pattern NAMING_COMMENT = Pattern.compile("/\\* ?([\\w-]{1,24}) ?\\*/");

  /** Parsing and compiling, in instructions. A run pays them whether or not another has. */
  private static final int WORK_PER_FILE = 20_000;

  private static final int WORK_PER_CHARACTER = 20;

  private static final Set<String> TYPESCRIPT = Set.of(".ts", ".mts", ".cts");

  /** A file that is ready to run. */
  record Loaded(Compilation compilation, FunctionCode code) {
    Program program() {
      return compilation.program();
    }

    boolean isInAPackage() {
      return code.header().script().isInternal();
    }

    boolean isModule() {
      return program().moduleSystem() == ModuleSystem.ES_MODULE;
    }
  }

  private final Engine engine;
  private final Packages packages;
  private final IdentityHashMap<Value, Hint> hints = new IdentityHashMap<>();

  ModuleFiles(Engine engine, Packages packages) {
    this.engine = engine;
    this.packages = packages;
  }

  /** The query is that of the URL by which it is imported, or empty. */
  Loaded load(String path, String query) {
    String extension = ModulePaths.extensionOf(path);
    if (extension.equals(".node") || extension.equals(".wasm")) {
      throw new Halt.Unsupported("the compiled module " + nameOf(path));
    }
    if (TYPESCRIPT.contains(extension) && !engine.setup.runtime().stripsTypes()) {
      throw new Halt.Unsupported("TypeScript on " + engine.setup.runtime().product());
    }
    if (TYPESCRIPT.contains(extension) && ModulePaths.isInAPackage(path)) {
      throw engine.failure(
          ErrorKind.ERROR,
          "ERR_UNSUPPORTED_NODE_MODULES_TYPE_STRIPPING",
          "Stripping types is currently unsupported for files under node_modules, for \""
              + path
              + "\"");
    }
    Compilation file =
        parse(sourceOf(nameOf(path), read(path)), query, packages.declaredSystemOf(path));
    boolean isModule = file.program().moduleSystem() == ModuleSystem.ES_MODULE;
    return compile(file, isModule ? ModulePaths.urlOf(path) + query : path);
  }

  /** The ES module that a {@code data:} URL holds. An opening comment of one word names it. */
  Loaded loadData(String url, String text) {
    Matcher comment = NAMING_COMMENT.matcher(text);
    String name = "[" + (comment.lookingAt() ? comment.group(1) : "data URL") + "].mjs";
    return compile(parse(sourceOf(name, text), url, ModuleSystem.ES_MODULE), url);
  }

  /** A worker's code that is in no file. */
  Compilation parseEvaluated(String name, String text) {
    return parse(sourceOf(name, text), "", null);
  }

  String read(String path) {
    engine.clock.pay(Cost.LOADING_A_FILE);
    return engine.disk.textOf(path).orElse("");
  }

  Value parseJson(String location, String text) {
    try {
      return JsonBuiltins.parse(engine.realm, text);
    } catch (JsException e) {
      Value message = engine.realm.get(engine.realm.thrownBy(e), Keys.MESSAGE);
      throw new JsException(ErrorKind.SYNTAX, location + ": " + Conversions.toText(message));
    }
  }

  private static String nameOf(String path) {
    String inside = ProcessSetup.FOLDER + "/";
    return path.startsWith(inside) ? path.substring(inside.length()) : ".." + path;
  }

  /** A file that is rewritten and loaded again gets a number, so that its old spans stay true. */
  private Source sourceOf(String name, String text) {
    if (text.length() > Source.MAX_LENGTH) {
      throw new Halt.Unsupported(
          "a module of more than " + Source.MAX_LENGTH + " characters (" + name + ")");
    }
    String extension = ModulePaths.extensionOf(name);
    String stem = name.substring(0, name.length() - extension.length());
    Source source = new Source(name, text);
    Source taken = engine.threads.files().named(name);
    for (int version = 2; taken != null && !taken.text().equals(source.text()); version++) {
      engine.realm.meter().spendOverhead(100 + text.length());
      source = new Source(stem + " (" + version + ")" + extension, text);
      taken = engine.threads.files().named(source.fileName());
    }
    return source;
  }

  private static boolean isOwn(Source source) {
    return !ModulePaths.isInAPackage("/" + source.fileName());
  }

  private Compilation parse(Source source, String query, @Nullable ModuleSystem declared) {
    engine.disk.countLoad(source.fileName() + query, source.text().length());
    engine
        .realm
        .meter()
        .spendOverhead(WORK_PER_FILE + (long) WORK_PER_CHARACTER * source.text().length());
    ParsedFiles parsed = engine.setup.parsed();
    try {
      Compilation file = parsed.parse(source, query, declared);
      engine.threads.files().add(file);
      show(source, file.program().moduleSystem());
      return file;
    } catch (SyntaxException fault) {
      show(source, parsed.systemOf(source, declared));
      throw refusal(source, fault);
    }
  }

  private void show(Source source, ModuleSystem system) {
    if (isOwn(source) && !source.fileName().startsWith(ThreadPrimitives.EVALUATED)) {
      engine.threads.files().show(new ProgramFile(source, system));
    }
  }

  private RuntimeException refusal(Source source, SyntaxException fault) {
    String message = requireNonNull(fault.getMessage());
    if (fault.kind() == SyntaxException.Kind.UNSUPPORTED
        || fault.kind() == SyntaxException.Kind.NESTED_TOO_DEEPLY) {
      String feature =
          fault.kind() == SyntaxException.Kind.UNSUPPORTED ? message : "such deeply nested code";
      if (isOwn(source)) {
        engine.modules.blame(fault.span());
      }
      return new Halt.Unsupported(feature + (isOwn(source) ? "" : " (" + source.fileName() + ")"));
    }
    return syntaxError(
        new Ending.InvalidSyntax(
            message,
            fault.span(),
            SyntaxHints.forSyntax(engine.setup.runtime(), source, fault),
            fault.code()));
  }

  private Loaded compile(Compilation file, String location) {
    Optional<Ending.InvalidSyntax> fault = faultIn(file);
    if (fault.isPresent()) {
      throw syntaxError(fault.get());
    }
    return new Loaded(file, codeOf(file, location));
  }

  /** What this release's parser would have found, and ours has let pass. */
  Optional<Ending.InvalidSyntax> faultIn(Compilation file) {
    return file.faultOfRelease(program -> OldSyntax.firstFaultIn(program, engine.release))
        .or(() -> file.firstBadPattern(engine.realm));
  }

  FunctionCode codeOf(Compilation file, String location) {
    Program program = file.program();
    return file.code(
        () ->
            Compiler.compile(
                program,
                program.moduleSystem() == ModuleSystem.ES_MODULE ? List.of() : CommonJsLoader.NAMES,
                location,
                isOwn(program.source()) || file.equals(engine.setup.compilation())
                    ? Script.Origin.PROGRAM
                    : Script.Origin.PACKAGE,
                engine.release.generators()));
  }

  private JsException syntaxError(Ending.InvalidSyntax fault) {
    JsException exception = syntaxError(fault.message(), fault.span());
    if (fault.code() != null) {
      engine.realm.toObject(engine.realm.thrownBy(exception)).put("code", string(fault.code()));
    }
    if (fault.hint() != null && engine.threads.files().ifShown(fault.span()) != null) {
      hints.put(engine.realm.thrownBy(exception), fault.hint());
    }
    return exception;
  }

  /** An error that lies in the file being loaded, and not in the code that is running. */
  JsException syntaxError(String message, Span where) {
    Span site = engine.threads.files().ifShown(where);
    JsError error = new JsError(engine.realm.prototype(ErrorKind.SYNTAX), site);
    error.putHidden(Keys.STACK, UNDEFINED);
    error.putHidden(Keys.MESSAGE, string(message));
    engine.realm.captureStack(error, null);
    JsException exception = new JsException(error);
    exception.setSite(site);
    return exception;
  }

  /** What there is to add to a syntax error in a file that was loaded. */
  @Nullable Hint hintFor(Value error) {
    return hints.get(error);
  }
}
