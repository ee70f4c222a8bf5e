package dev.looplanes.js.value;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * A JavaScript throw on its way through Java. Code with no realm at hand names a kind and a
 * message; the realm makes the error object when somebody first asks for it.
 */
public final class JsException extends RuntimeException {
  private final ErrorKind kind;
  private transient @Nullable Value thrown;
  private transient @Nullable Span site;

  public JsException(ErrorKind kind, String message) {
    super(message, null, false, false);
    this.kind = kind;
    // A message may quote any amount of the program's text.
    Metering.charge(message.length() / 4);
  }

  public JsException(Value thrown) {
    this(ErrorKind.ERROR, "");
    this.thrown = thrown;
  }

  public static JsException typeError(String message) {
    return new JsException(ErrorKind.TYPE, message);
  }

  public static JsException rangeError(String message) {
    return new JsException(ErrorKind.RANGE, message);
  }

  public static JsException referenceError(String message) {
    return new JsException(ErrorKind.REFERENCE, message);
  }

  /** The thrown value, made by the factory if this exception has only a message so far. */
  public Value thrown(BiFunction<ErrorKind, String, Value> errorFactory) {
    if (thrown == null) {
      thrown = errorFactory.apply(kind, requireNonNull(getMessage()));
    }
    return thrown;
  }

  /** Where in the program it was thrown. */
  public @Nullable Span site() {
    return site;
  }

  public void setSite(@Nullable Span site) {
    this.site = site;
  }
}
