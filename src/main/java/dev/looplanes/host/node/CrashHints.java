package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.PageNames;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import dev.looplanes.quickfix.ModuleFixes;
import dev.looplanes.quickfix.PasteFixes;
import dev.looplanes.trace.Hint;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Recognises the failures whose cause Looplanes can name, and often mend. */
final class CrashHints {
  private static final Pattern NOT_DEFINED =
      Pattern.compile("(\\w+) is not defined( in ES module scope.*)?");
  private static final Pattern QUOTED = Pattern.compile("'([^']*)'");

  private CrashHints() {}

  /** Adds what Node adds to the message when a module's body uses a name that only CommonJS has. */
  static void explainModuleScope(Value thrown) {
    String name = undefinedName(thrown);
    if (CommonJsLoader.NAMES.contains(name)) {
      JsError error = (JsError) thrown;
      String plain = name + " is not defined";
      String explained =
          plain
              + " in ES module scope"
              + (name.equals("require") ? ", you can use import instead" : "");
      // The stack first: it is written out on first use, from the message as it then is.
      error.putHidden(Keys.STACK, string(stored(error, "stack").replace(plain, explained)));
      error.putHidden(Keys.MESSAGE, string(explained));
    }
  }

  private static String undefinedName(Value thrown) {
    Matcher matcher =
        NOT_DEFINED.matcher(
            thrown instanceof JsError error && stored(error, "name").equals("ReferenceError")
                ? stored(error, "message")
                : "");
    return matcher.matches() ? matcher.group(1) : "";
  }

  private static String stored(JsObject error, String name) {
    Property property = error.find(string(name));
    return property != null && property.value() instanceof JsString text ? text.toString() : "";
  }

  static @Nullable Hint forCrash(Engine engine, Value thrown, @Nullable Span site) {
    if (!(thrown instanceof JsError error)) {
      return null;
    }
    Program program = site == null ? engine.setup.program() : engine.files.at(site).program();
    if (site != null && !site.file().equals(program.source().fileName())) {
      return engine.modules.files().hintFor(error);
    }
    String headline = stored(error, "name") + ": " + stored(error, "message");
    Hint pasted = PasteFixes.forCrash(program.source(), headline).orElse(null);
    if (pasted != null) {
      return pasted;
    }
    String name = undefinedName(error);
    Absences absences = Absences.of(engine.setup.runtime());
    String missing =
        absences.lacksGlobal(name)
            ? name
            : absences
                .memberMissedIn(stored(error, "message"))
                .orElse(engine.modules.lastMissing());
    if (!missing.isEmpty()
        && stored(error, "message")
            .matches(
                "(?s).*\\b"
                    + Pattern.quote(missing.substring(missing.lastIndexOf('.') + 1))
                    + "\\b.*")) {
      return new Hint(Hint.Kind.NEWER_THAN_THE_RUNTIME, missing);
    }
    if (CommonJsLoader.NAMES.contains(name)) {
      return new Hint(Hint.Kind.COMMONJS_NAME_IN_MODULE, name, ModuleFixes.toEsModule(program));
    }
    if (name.equals("await") && program.moduleSystem() == ModuleSystem.COMMONJS) {
      return new Hint(Hint.Kind.TOP_LEVEL_AWAIT_IN_COMMONJS, name);
    }
    List<Hint.Edit> addImport = ModuleFixes.addImport(program, name);
    if (!addImport.isEmpty()) {
      return new Hint(Hint.Kind.NOT_IMPORTED, name, addImport);
    }
    if (PageNames.tellsOfAPage(name)) {
      return new Hint(Hint.Kind.ONLY_IN_A_PAGE, name);
    }
    String code = stored(error, "code");
    if (code.equals("ERR_INVALID_ARG_TYPE")
        && stored(error, "message")
            .startsWith("The \"callback\" argument must be of type function")) {
      return new Hint(Hint.Kind.NOT_A_CALLBACK, "");
    }
    Matcher quoted = QUOTED.matcher(stored(error, "message"));
    if (code.endsWith("MODULE_NOT_FOUND") && quoted.find()) {
      return new Hint(
          engine.setup.parsed().folder().isOnDisk()
              ? Hint.Kind.MODULE_NOT_IN_FOLDER
              : Hint.Kind.MODULE_NOT_FOUND,
          quoted.group(1));
    }
    String path = stored(error, "path");
    return code.equals("ENOENT") && !path.isEmpty()
        ? new Hint(
            engine.setup.parsed().folder().isOnDisk()
                ? Hint.Kind.FILE_NOT_IN_FOLDER
                : Hint.Kind.MISSING_FILE,
            path,
            ModuleFixes.createFile(program, path))
        : null;
  }
}
