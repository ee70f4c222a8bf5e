package dev.looplanes.js.value;

import org.jspecify.annotations.Nullable;

/** A symbol, or a class's private name, which no reflection lists. */
public final class JsSymbol extends PropertyKey {
  public static final JsSymbol ASYNC_DISPOSE = new JsSymbol("Symbol.asyncDispose");
  public static final JsSymbol ASYNC_ITERATOR = new JsSymbol("Symbol.asyncIterator");
  public static final JsSymbol DISPOSE = new JsSymbol("Symbol.dispose");
  public static final JsSymbol HAS_INSTANCE = new JsSymbol("Symbol.hasInstance");
  public static final JsSymbol ITERATOR = new JsSymbol("Symbol.iterator");
  public static final JsSymbol SPECIES = new JsSymbol("Symbol.species");
  public static final JsSymbol TO_PRIMITIVE = new JsSymbol("Symbol.toPrimitive");
  public static final JsSymbol TO_STRING_TAG = new JsSymbol("Symbol.toStringTag");
  public static final JsSymbol IS_CONCAT_SPREADABLE = new JsSymbol("Symbol.isConcatSpreadable");
  public static final JsSymbol MATCH = new JsSymbol("Symbol.match");
  public static final JsSymbol MATCH_ALL = new JsSymbol("Symbol.matchAll");
  public static final JsSymbol REPLACE = new JsSymbol("Symbol.replace");
  public static final JsSymbol SEARCH = new JsSymbol("Symbol.search");
  public static final JsSymbol SPLIT = new JsSymbol("Symbol.split");
  public static final JsSymbol UNSCOPABLES = new JsSymbol("Symbol.unscopables");

  private final @Nullable String description;
  private final boolean isPrivate;
  private final boolean isDeclared;

  public JsSymbol(@Nullable String description) {
    this(description, false, false);
  }

  private JsSymbol(@Nullable String description, boolean isPrivate, boolean isDeclared) {
    this.description = description;
    this.isPrivate = isPrivate;
    this.isDeclared = isDeclared;
  }

  public static JsSymbol privateName(String name) {
    return new JsSymbol(name, true, false);
  }

  /** A private name that the user's own class declares. */
  public static JsSymbol declaredPrivateName(String name) {
    return new JsSymbol(name, true, true);
  }

  /** Other private names are the runtime's, which not even a debugger shows. */
  boolean isDeclared() {
    return isDeclared;
  }

  public @Nullable String description() {
    return description;
  }

  public boolean isPrivate() {
    return isPrivate;
  }

  @Override
  public long arrayIndex() {
    return NOT_AN_INDEX;
  }

  @Override
  public String typeOf() {
    return "symbol";
  }

  @Override
  public String toString() {
    String text = description == null ? "" : description;
    Metering.charge(text.length() / 4);
    return isPrivate ? text : "Symbol(" + text + ")";
  }
}
