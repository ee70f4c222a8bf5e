package dev.looplanes.js.vm;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;

/** All that the language needs from the world around it. */
public interface Host {
  /** What {@code Date.now()} gives: a reading of the simulated clock. */
  double epochMillis();

  /** Simulated time since the process began. */
  double elapsedMillis();

  /** What {@code Date.now()} would have given as the process began. */
  double timeOrigin();

  /** What {@code Math.random()} gives. */
  double random();

  /** Queues a job whose promise had settled before anybody asked, or has just done so. */
  void enqueue(PromiseJob job, boolean alreadySettled);

  void rejectedWithoutHandler(JsPromise promise);

  /** A promise that was rejected without a handler has gained one. */
  void handledLate(JsPromise promise);

  /**
   * A module that begins to run imports this export, or the namespace if the name is {@code
   * undefined}. Throws if the host cannot give it.
   */
  void checkImport(String specifier, Value name);

  /** The promise that {@code import()} gives to the code at that path or URL. */
  Value importLater(Value specifier, Value options, String referrer);

  JsObject importMeta(String url);

  Watcher watcher();

  PromiseWatcher promiseWatcher();

  IncidentWatcher incidentWatcher();
}
