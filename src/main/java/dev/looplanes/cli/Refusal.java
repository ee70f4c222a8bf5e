package dev.looplanes.cli;

/** Wrong use, or a file that cannot be read or written. The message is for the user. */
final class Refusal extends Exception {
  static final int STATUS = 2;

  Refusal(String message) {
    super(message);
  }

  Refusal(String message, Throwable cause) {
    super(message, cause);
  }
}
