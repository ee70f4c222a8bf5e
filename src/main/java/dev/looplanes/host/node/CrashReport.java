package dev.looplanes.host.node;

import dev.looplanes.host.bridge.Previews;
import dev.looplanes.host.console.Inspector;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Edition;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import org.jspecify.annotations.Nullable;

/** What Node writes to standard error when a program fails. */
final class CrashReport {

  private static final int LONGEST_QUOTED_LINE = 1000;

  private CrashReport() {}

  private static String footer(Release release) {
    return release.has(Quirk.TERSE_REPORTS) ? "" : "\nNode.js v" + release.version() + "\n";
  }

  static String uncaught(Engine engine, Value error, @Nullable Span site) {
    String place = quote(engine, site);
    String footer = footer(engine.release);
    if (error instanceof JsObject) {
      return place
          + (error instanceof JsError ? "\n" : "")
          + inspect(engine, error)
          + "\n"
          + footer;
    }
    String advice =
        footer.isEmpty()
            ? ""
            : "(Use `node --trace-uncaught ...` to show where the exception was thrown)\n";
    return "\n" + place + error + "\n" + advice + footer;
  }

  private static String inspect(Engine engine, Value error) {
    // The thread is over, and how its report is laid out is not worth a note.
    engine.realm.setEdition(Edition.DEFAULT);
    try {
      return new Inspector(engine.realm).inspect(error);
    } catch (JsException fromItsOwnGetter) {
      return Previews.ofError(error);
    }
  }

  static String syntaxError(
      Environment runtime, Source source, ModuleSystem system, Ending.InvalidSyntax error) {
    Span span = error.span();
    return quote(source, ProcessSetup.locationOf(source, system), span, span.end() - span.start())
        + (error.code() == null ? "\nSyntaxError: " : "\nSyntaxError [" + error.code() + "]: ")
        + error.message()
        + "\n"
        + footer(Release.of(runtime));
  }

  static String unsettledAwait(Engine engine, @Nullable Span await) {
    return "Warning: Detected unsettled top-level await at " + quote(engine, await) + "\n\n\n";
  }

  private static String quote(Engine engine, @Nullable Span span) {
    if (span == null) {
      return "";
    }
    Source source = engine.files.sourceOf(span);
    return quote(source, ProcessSetup.locationOf(source, engine.files.systemOf(span)), span, 1);
  }

  private static String quote(Source source, String location, Span span, int width) {
    String line = source.lineOf(span);
    int column = source.columnOf(span) - 1;
    String heading = location + ":" + span.line() + "\n";
    if (line.length() > LONGEST_QUOTED_LINE) {
      return heading;
    }
    return heading
        + line
        + "\n"
        + line.substring(0, column).replaceAll("[^\t]", " ")
        + "^".repeat(Math.max(1, Math.min(width, line.length() - column)))
        + "\n";
  }
}
