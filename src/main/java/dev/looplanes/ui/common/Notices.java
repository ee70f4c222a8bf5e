package dev.looplanes.ui.common;

/** Short messages to the user about something that has just happened. */
public interface Notices {
  /** Good news, which goes away by itself. */
  void tell(String message);

  /** Bad news, which stays until it is dismissed. */
  void warn(String message);
}
