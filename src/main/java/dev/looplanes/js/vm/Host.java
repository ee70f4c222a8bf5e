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

  /** One export of a module, or its namespace if the name is {@code undefined}. */
  Value importNow(String specifier, Value name);

  /** The promise that {@code import()} gives. */
  Value importLater(Value specifier);

  JsObject importMeta();

  Watcher watcher();

  PromiseWatcher promiseWatcher();

  IncidentWatcher incidentWatcher();
}
