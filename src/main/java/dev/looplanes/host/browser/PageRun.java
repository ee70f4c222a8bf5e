package dev.looplanes.host.browser;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.bool;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.Agent;
import dev.looplanes.host.bridge.Execution;
import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.compile.Compiler;
import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.vm.Closure;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run of a program as the only script of a blank page. */
public final class PageRun extends Execution {
  private final PageSetup setup;
  private final Page page;

  public PageRun(PageSetup setup) {
    super(Environment.BROWSER, setup.program());
    this.setup = setup;
    this.page = new Page(setup);
  }

  @Override
  protected Agent agent() {
    return page;
  }

  @Override
  protected Stop runToTheEnd(Runnable onProgress) {
    page.realm.meter().onProgress(onProgress);
    try {
      browse();
    } catch (JsException withinTheLibrary) {
      // Outside every callback only the library runs, and only the program can have broken it.
      throw new Halt.Unsupported("a page whose built-ins the program has replaced");
    }
    return new Stop(page.errors.ending(), "");
  }

  private void browse() {
    WindowGlobals.install(page);
    setup
        .compilation()
        .firstBadPattern(page.realm)
        .ifPresent(
            fault -> {
              throw new Stop(fault, reportOf(setup.program().source(), fault));
            });
    page.call("window", "beginLoading", bool(setup.isModule()));
    if (setup.isModule()) {
      loadModule();
    } else {
      loadClassicScript();
    }
    if (!setup.click().isEmpty()) {
      page.call("dom/document", "expectClick", string(setup.click()));
    }
    if (setup.hiddenSeconds() > 0) {
      page.call("visibility", "expectHiding", number(setup.hiddenSeconds()));
    }
    boolean hasWork = true;
    while (hasWork) {
      hasWork = page.loop.turn();
    }
  }

  private void loadClassicScript() {
    JsObject window = page.realm.global();
    Set<String> globals = Compiler.globalsOf(setup.program());
    page.tracer.showGlobals(globals);
    for (String name : globals) {
      if (!window.has(string(name))) {
        window.define(
            string(name), Property.data(UNDEFINED, Property.WRITABLE | Property.ENUMERABLE));
      }
    }
    FunctionCode code =
        setup.compilation().code(() -> Compiler.compileClassic(setup.program(), setup.scriptUrl()));
    page.loop.load(
        purposeOf(TaskKind.SCRIPT, code), page.calling(Closure.ofFile(page.realm, code), window));
  }

  /** A module's failure is a rejection, so it is reported behind the microtasks already queued. */
  private void loadModule() {
    Realm realm = page.realm;
    FunctionCode code =
        setup
            .compilation()
            .code(() -> Compiler.compile(setup.program(), List.of(), setup.scriptUrl(), false));
    page.loop.load(
        purposeOf(TaskKind.MODULE_BODY, code),
        () -> {
          JsPromise evaluation = (JsPromise) Closure.ofFile(realm, code).call(UNDEFINED);
          JsFunction report =
              realm.newFunction(
                  "module loader",
                  1,
                  call -> {
                    // The report is the browser's own, and no part of the microtask that brings it.
                    page.tracer.recorder().finished(true, page.clock.now());
                    page.errors.uncaught(call.argument(0), evaluation.rejectedAt());
                    return UNDEFINED;
                  });
          realm.promises().then(evaluation, UNDEFINED, report, null);
        });
  }

  private static Purpose purposeOf(TaskKind kind, FunctionCode code) {
    return new Purpose(
        kind, code.header().span().file(), Trigger.none(), code.header().span(), null, false);
  }

  @Override
  protected @Nullable Span culprit() {
    return page.callbacks.origin();
  }

  @Override
  public long workDone() {
    return page.realm.meter().spent();
  }

  @Override
  public List<Integer> placesOfWrites() {
    return page.writes.places();
  }

  /** The trace of a script that never starts. */
  public static Trace refused(Source source, ModuleSystem system, Ending ending) {
    String report = ending instanceof Ending.InvalidSyntax fault ? reportOf(source, fault) : "";
    return neverStarted(Environment.BROWSER, source, system, ending, report);
  }

  private static String reportOf(Source source, Ending.InvalidSyntax fault) {
    return "Uncaught SyntaxError: "
        + fault.message()
        + "\n    at "
        + source.fileName()
        + ":"
        + fault.span().line()
        + "\n";
  }
}
