package dev.looplanes.trace;

/** What sets a callback off, where its kind alone does not say. */
public sealed interface Trigger {
  static Trigger none() {
    return None.INSTANCE;
  }

  /** As the program knows it. Only for showing. */
  String name();

  /** The kind says it all, as for a timer. */
  record None() implements Trigger {
    private static final None INSTANCE = new None();

    @Override
    public String name() {
      return "";
    }
  }

  /**
   * The outcome of a call such as {@code fs.readFile}.
   *
   * @param settlesPromise whether the call gave a promise, and took no callback
   * @param argument its first, such as a path; empty if that is not known
   */
  record Api(String name, Work work, boolean settlesPromise, String argument) implements Trigger {
    public Api(String name, Work work, boolean settlesPromise) {
      this(name, work, settlesPromise, "");
    }

    /** What is done meanwhile. */
    public enum Work {
      FILE,
      CRYPTO,
      COMPRESSION,
      LOOKUP,
      STREAM
    }
  }

  /** A trip on which an older Node reads an ES module. */
  record ModuleLoader() implements Trigger {
    @Override
    public String name() {
      return "module loader";
    }
  }

  /**
   * It is the turn of a module's body.
   *
   * @param name the other file that the cue speaks of, or empty
   */
  record Import(Cue cue, String name) implements Trigger {
    /** Why it is. */
    public enum Cue {
      /** The named file imports it. */
      IMPORTED,
      /** An {@code import()} asks for it. */
      CALLED_FOR,
      /** It is the entry, and all that it imports has run. */
      IMPORTS_HAVE_RUN,
      /** The named file, which it has waited for, has finished. */
      AWAITED
    }
  }

  /** A socket or a server is ready, as in {@code socket 'data'}. */
  record SocketEvent(String name) implements Trigger {}

  /** A client outside the process has connected, to send a request such as {@code GET /health}. */
  record OutsideCall(String request) implements Trigger {
    @Override
    public String name() {
      return "server 'connection'";
    }
  }

  record Signal(String name) implements Trigger {}

  /** A message or an event from a {@code Worker} or a {@code MessagePort}. */
  record Message(String name) implements Trigger {}

  /** An event that the runtime emits on {@code process}, or fires at something in a page. */
  record Emitted(EventType type, String name) implements Trigger {
    public static Emitted named(String name) {
      return new Emitted(EventType.named(name), name);
    }
  }

  /** From {@code scheduler.postTask}; the name is its priority. */
  record Posted(String name) implements Trigger {}

  /**
   * A promise has settled, or has been resolved with a thenable.
   *
   * @param id that of the promise which has settled or is to be followed; {@link PromiseFact#NONE}
   *     for any other thenable
   * @param waiter that of the promise which the job goes towards settling, if there is one
   * @param name the method that the job is part of, such as {@code Promise.all}, or empty
   */
  record Promise(int id, int waiter, String name) implements Trigger {}

  /** The promise that a function awaits has settled. */
  record Await(ParkedFunction function) implements Trigger {
    @Override
    public String name() {
      return function.label();
    }
  }

  /** The id of the promise whose settling queues the callback, or {@link PromiseFact#NONE}. */
  default int promise() {
    return this instanceof Await await
        ? await.function.promise()
        : this instanceof Promise settled ? settled.id : PromiseFact.NONE;
  }

  default EventType eventType() {
    return this instanceof Emitted emitted ? emitted.type : EventType.OTHER;
  }
}
