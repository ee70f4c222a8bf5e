package dev.looplanes.ui.common;

import java.util.function.Supplier;

/** Short messages to the user about something that has just happened. */
public interface Notices {
  /** Good news, which goes away by itself. */
  void tell(String message);

  /** Bad news, which stays until it is dismissed, and so is worded anew in another language. */
  void warn(Supplier<String> wording);
}
