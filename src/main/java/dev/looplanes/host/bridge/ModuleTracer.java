package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.vm.JsPromise;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.recording.PromiseLog;

/** Writes into the journal which module waits for which, as one promise waiting for another. */
public final class ModuleTracer {
  private final PromiseLog log;

  public ModuleTracer(Tracer tracer) {
    this.log = tracer.recorder().promises();
  }

  /** The module, whose body has not begun, waits at one of its imports. */
  public void waits(JsPromise module, JsPromise imported, Span request) {
    if (!module.isWatched() && log.admitsPromise(request, module.offer())) {
      module.watch();
      log.add(
          new PromiseFact.Made(
              log.now(),
              module.id(),
              PromiseFact.Maker.MODULE,
              request.file(),
              request,
              PromiseFact.NONE));
    }
    if (module.isWatched()) {
      log.add(
          new PromiseFact.Waits(
              log.now(), module.id(), idOf(imported), PromiseFact.Link.AWAIT, request));
    }
  }

  /** The imported module has settled. */
  public void released(JsPromise module, JsPromise imported) {
    if (module.isWatched()) {
      log.add(new PromiseFact.Released(log.now(), module.id(), idOf(imported)));
    }
  }

  /** The loader has taken note of that. */
  public void reacted(JsPromise module, JsPromise imported) {
    if (module.isWatched()) {
      log.add(new PromiseFact.Reacted(log.now(), module.id(), idOf(imported), false));
    }
  }

  private static int idOf(JsPromise promise) {
    return promise.isWatched() ? promise.id() : PromiseFact.NONE;
  }
}
