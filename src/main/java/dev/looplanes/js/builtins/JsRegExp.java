package dev.looplanes.js.builtins;

import dev.looplanes.js.value.JsObject;

/** A regular expression. */
public final class JsRegExp extends JsObject {
  private final String source;
  private final String flags;

  JsRegExp(JsObject prototype, String source, String flags) {
    super(prototype);
    this.source = source;
    this.flags = flags;
  }

  /** The pattern as it would stand between slashes. */
  public String source() {
    return source;
  }

  /** In alphabetical order. */
  public String flags() {
    return flags;
  }
}
