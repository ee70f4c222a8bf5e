package dev.looplanes.js.value;

/** The standard error constructors. */
public enum ErrorKind {
  ERROR("Error"),
  AGGREGATE("AggregateError"),
  EVAL("EvalError"),
  RANGE("RangeError"),
  REFERENCE("ReferenceError"),
  SUPPRESSED("SuppressedError"),
  SYNTAX("SyntaxError"),
  TYPE("TypeError"),
  URI("URIError");

  private final String constructorName;

  ErrorKind(String constructorName) {
    this.constructorName = constructorName;
  }

  public String constructorName() {
    return constructorName;
  }
}
