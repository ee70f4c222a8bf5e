package dev.looplanes.host.browser;

import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.host.bridge.Previews;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsError;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.JsSymbol;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.loop.page.Listeners;
import dev.looplanes.loop.page.PageTask;
import dev.looplanes.loop.page.Priority;
import dev.looplanes.quickfix.PasteFixes;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import dev.looplanes.trace.recording.Purpose;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Uncaught errors and unhandled rejections. A page reports them and lives on. */
final class ErrorReports {
  static final String UNRESOLVED = "Failed to resolve module specifier ";

  private static final Pattern OF_NODE =
      Pattern.compile(
          "ReferenceError: (Buffer|__dirname|__filename|clearImmediate|exports|global|module|process|require|setImmediate) is not defined"
              + "|TypeError: (?:.*\\.)?(ref|unref|hasRef) is not a function"
              + "|TypeError: "
              + UNRESOLVED
              + "[\"']([^\"']*).*");

  private final Page page;
  private final Set<JsPromise> justRejected = new LinkedHashSet<>();
  private final Map<JsPromise, PageTask> queued = new HashMap<>();
  private final JsSymbol reported = JsSymbol.privateName("#reported");
  private @Nullable Span lastThrow;
  private Ending.@Nullable Crashed worthShowing;

  ErrorReports(Page page) {
    this.page = page;
  }

  void uncaught(Value error, @Nullable Span site) {
    lastThrow = site;
    page.loop.runAtOnce(
        Lane.REPORTS, page.listenersFrom(page.call("errors", "uncaught", error), site));
    lastThrow = null;
  }

  void rejectedWithoutHandler(JsPromise promise) {
    justRejected.add(promise);
  }

  void handledLate(JsPromise promise) {
    justRejected.remove(promise);
    PageTask report = queued.remove(promise);
    if (report != null) {
      page.loop.tasks().cancel(report);
    } else if (promise.get(reported).isTruthy()) {
      queue("rejectionhandled", promise, eventFor("rejectionhandled", promise));
    }
  }

  /** Comes when the microtasks have run out. A handler may still arrive before the task runs. */
  void queueRejections() {
    for (JsPromise promise : justRejected) {
      Listeners listeners = eventFor("unhandledrejection", promise);
      Listeners marking =
          () -> {
            queued.remove(promise);
            promise.putHidden(reported, TRUE);
            return listeners.next();
          };
      queued.put(promise, queue("unhandledrejection", promise, marking));
    }
    justRejected.clear();
  }

  private Listeners eventFor(String type, JsPromise promise) {
    return page.listenersFrom(
        page.call("errors", "rejection", string(type), promise, promise.result()),
        promise.rejectedAt());
  }

  private PageTask queue(String type, JsPromise promise, Listeners listeners) {
    Purpose purpose =
        new Purpose(
            TaskKind.EVENT, type, Trigger.Emitted.named(type), null, promise.rejectedAt(), false);
    return page.loop.tasks().add(purpose, Priority.USER_VISIBLE, 0, listeners);
  }

  JsObject factsOf(Value error) {
    Span site = siteOf(error, UNDEFINED);
    JsObject facts = page.realm.newObject();
    facts.put("message", string("Uncaught " + headlineOf(error)));
    facts.put("filename", string(page.setup.scriptUrl()));
    facts.put("lineno", number(site == null ? 0 : site.line()));
    facts.put("colno", number(site == null ? 0 : page.setup.program().source().columnOf(site)));
    return facts;
  }

  private @Nullable Span siteOf(Value error, Value promise) {
    Span site = promise instanceof JsPromise rejected ? rejected.rejectedAt() : lastThrow;
    return error instanceof JsError made
            && made.origin() != null
            && (site == null || !promise.isUndefined())
        ? made.origin()
        : site;
  }

  private static String headlineOf(Value error) {
    return error instanceof JsString text ? text.toString() : Previews.ofError(error);
  }

  /** Prints what no listener has claimed. The promise is the one that was rejected, if any was. */
  void log(Value error, Value promise) {
    Span site = siteOf(error, promise);
    String headline = Previews.ofError(error);
    Hint hint = hintFor(headline);
    if (hint == null && worthShowing == null) {
      // Only for the first error, since it reads the whole source.
      hint =
          PasteFixes.forCrash(page.setup.program().source(), headline)
              .orElseGet(() -> page.otherHosts.hintFor(headline));
    }
    if (worthShowing == null || (worthShowing.hint() == null && hint != null)) {
      worthShowing = new Ending.Crashed(0, !promise.isUndefined(), headline, site, hint);
    }
    page.stderr(
        (promise.isUndefined() ? "Uncaught " : "Uncaught (in promise) ")
            + headlineOf(error)
            + (site == null
                ? ""
                : "\n    at " + page.setup.program().source().fileName() + ":" + site.line())
            + "\n");
  }

  private static @Nullable Hint hintFor(String headline) {
    Matcher matcher = OF_NODE.matcher(headline);
    return matcher.matches()
        ? new Hint(Hint.Kind.ONLY_IN_NODE, matcher.replaceFirst("$1$2$3"))
        : null;
  }

  /** The first error that has a hint, or else the first of all; the status stays 0. */
  Ending ending() {
    return worthShowing != null ? worthShowing : new Ending.RanDry(0, 0);
  }
}
