package dev.looplanes.js.vm;

import static dev.looplanes.js.value.Values.UNDEFINED;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import org.jspecify.annotations.Nullable;

/** A promise. {@link Promises} settles it. */
public final class JsPromise extends JsObject {
  /** Where a promise stands. */
  public enum State {
    PENDING,
    FULFILLED,
    REJECTED
  }

  private final int id;
  State state = State.PENDING;
  Value result = UNDEFINED;
  boolean handled;
  private boolean isWatched;
  private boolean wasOffered;

  /** Whether the incident watcher wants to hear if anything ever waits for it. */
  boolean hasOutlived;

  /** The program's call that gave it. */
  @Nullable Span madeAt;

  @Nullable Span rejectedAt;
  @Nullable Reaction firstReaction;
  @Nullable Reaction lastReaction;

  JsPromise(JsObject prototype, int id) {
    super(prototype);
    this.id = id;
  }

  /** From 1, in the order in which its realm made them. */
  public int id() {
    return id;
  }

  /** 0 for anything but a promise. */
  static int idOf(@Nullable Value value) {
    return value instanceof JsPromise promise ? promise.id : 0;
  }

  /** True the first time that the watcher considers it. */
  public boolean offer() {
    boolean isFirst = !wasOffered;
    wasOffered = true;
    return isFirst;
  }

  public void watch() {
    isWatched = true;
  }

  public boolean isWatched() {
    return isWatched;
  }

  /** Whether anything has ever subscribed to it. */
  public boolean isHandled() {
    return handled;
  }

  public State state() {
    return state;
  }

  public Value result() {
    return result;
  }

  /** Where in the program the rejection began, if that is known. */
  public @Nullable Span rejectedAt() {
    return rejectedAt;
  }
}
