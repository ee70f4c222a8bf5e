package dev.looplanes.js.compile;

/** How a generator is resumed. Bytecode sees the ordinal. */
public enum Resumption {
  NEXT("next"),
  THROW("throw"),
  RETURN("return");

  private final String methodName;

  Resumption(String methodName) {
    this.methodName = methodName;
  }

  public String methodName() {
    return methodName;
  }
}
