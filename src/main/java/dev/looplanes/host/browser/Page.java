package dev.looplanes.host.browser;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;
import static java.util.Objects.requireNonNull;

import dev.looplanes.host.bridge.Agent;
import dev.looplanes.host.bridge.ConsoleWrites;
import dev.looplanes.host.bridge.LoadedFiles;
import dev.looplanes.host.bridge.LoadedScripts;
import dev.looplanes.host.bridge.Refusals;
import dev.looplanes.host.bridge.Scripts;
import dev.looplanes.host.console.ConsoleOutput;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Keys;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Capability;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.loop.CallbackThrew;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Loop;
import dev.looplanes.loop.page.Listeners;
import dev.looplanes.loop.page.PageLoop;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Output;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one thread of a page. */
final class Page extends Agent implements ConsoleOutput {
  private static final Scripts OWN_SCRIPTS = new Scripts("browser");
  private static final String NODE_PREFIX = "node:";

  final PageSetup setup;
  final PageLoop loop;
  final ConsoleWrites writes;
  final ErrorReports errors;
  final Refusals refusals;
  final JsObject primitives = new JsObject(null);
  private final LoadedScripts scripts;
  private @Nullable JsObject meta;

  // Each part keeps this page, and uses it only once the run has begun.
  @SuppressWarnings("NullAway")
  Page(PageSetup setup) {
    super(new LoadedFiles(setup.compilation()), setup.budget(), setup.detail(), setup.schedule());
    tracer.setDispatchers(Set.of("click", "dispatchEvent"));
    this.setup = setup;
    this.loop = new PageLoop(clock, tracer.recorder(), this);
    this.writes = new ConsoleWrites(this);
    this.errors = new ErrorReports(this);
    // A browser's console has no fixed text for an object.
    this.refusals = new Refusals(realm, Environment.BROWSER, files, () -> {});
    this.scripts =
        new LoadedScripts(
            realm,
            primitives,
            Page::codeOf,
            (name, exports) -> refusals.completeInternal("browser", name, exports));
    tracer.attach(loop, realm);
    Builtin.install(realm, primitives, () -> new PagePrimitives(this).rows());
  }

  /**
   * What the web has in common with Node comes from Node's library, unless the page has its own.
   */
  private static FunctionCode codeOf(String name) {
    return OWN_SCRIPTS
        .find(name)
        .or(() -> Scripts.NODE.find(name.replace(NODE_PREFIX, "")))
        .orElseThrow();
  }

  Value library(String name) {
    return scripts.exportsOf(name);
  }

  Value call(String module, String function, Value... arguments) {
    return realm.invoke(library(module), string(function), arguments);
  }

  /** A callback of the loop's inherits nothing from the task that asked for it. */
  Runnable calling(JsFunction function, Value receiver, Value... arguments) {
    return callbacks.callingIn(UNDEFINED, function, receiver, arguments);
  }

  /** Each value of the library's generator is a callback, its event's type, and what calls it. */
  Listeners listenersFrom(Value generator, @Nullable Span origin) {
    return () -> {
      if (!(realm.get(realm.invoke(generator, string("next")), Keys.VALUE)
          instanceof JsObject step)) {
        return Optional.empty();
      }

      return Optional.of(
          new Listeners.Listener(
              callbacks.purposeOfListener(
                  step.get("callback"), step.get("type").toString(), origin),
              calling((JsFunction) step.get("run"), UNDEFINED)));
    };
  }

  void note(Note.Kind kind) {
    tracer.recorder().sideFacts().note(kind, callbacks.origin());
  }

  @Override
  protected Loop loop() {
    return loop;
  }

  /** For a time that the browser hands to the program. */
  double toMillis(long nanos) {
    showsTheClock();
    return Math.round(nanos * 10.0 / Clock.MILLISECOND) / 10.0;
  }

  @Override
  public void stdout(String text) {
    writes.write(Output.Channel.STDOUT, text);
  }

  @Override
  public void stderr(String text) {
    writes.write(Output.Channel.STDERR, text);
  }

  @Override
  public void warn(String message) {
    stderr(message + "\n");
  }

  @Override
  public void rejectedWithoutHandler(JsPromise promise) {
    errors.rejectedWithoutHandler(promise);
  }

  @Override
  public void handledLate(JsPromise promise) {
    errors.handledLate(promise);
  }

  @Override
  public void uncaught(CallbackThrew failure) {
    JsException exception = (JsException) requireNonNull(failure.getCause());
    errors.uncaught(realm.thrownBy(exception), exception.site());
  }

  @Override
  public boolean reportRejections() {
    errors.queueRejections();
    return false;
  }

  @Override
  public void checkImport(String specifier, Value name) {
    throw new JsException(
        unresolved(
            specifier,
            "\""
                + specifier
                + "\". Relative references must start with either \"/\", \"./\", or \"../\"."));
  }

  @Override
  public Value importLater(Value specifier, Value options, String referrer) {
    String name = Conversions.toText(specifier);
    Capability result = realm.promises().capabilityOf(realm.promises().constructor());
    result.reject(unresolved(name, "'" + name + "'"));
    return result.promise();
  }

  private JsError unresolved(String specifier, String rest) {
    if (specifier.matches("(?s)(\\.{0,2}/|https?:|data:|blob:).*")) {
      throw new Halt.Unsupported("import of " + specifier);
    }
    return realm.newError(ErrorKind.TYPE, ErrorReports.UNRESOLVED + rest);
  }

  @Override
  public JsObject importMeta(String url) {
    if (meta == null) {
      meta = new JsObject(null);
      meta.put("url", string(url));
      Builtin.install(
          realm, meta, () -> List.of(Builtin.unsupportedMethod("import.meta", "resolve")));
    }
    return meta;
  }
}
