package dev.looplanes.js.value;

import static java.util.Objects.requireNonNull;

/** Stops the run. No {@code catch} or {@code finally} of the program sees it. */
public abstract sealed class Halt extends RuntimeException {
  private Halt(String message) {
    super(message, null, false, false);
  }

  /** The program uses something that Node has and Looplanes lacks. */
  public static final class Unsupported extends Halt {
    public Unsupported(String feature) {
      super(feature);
    }

    public String feature() {
      return requireNonNull(getMessage());
    }
  }

  /** The budget of work is spent. */
  public static final class OutOfWork extends Halt {
    public OutOfWork() {
      super("out of work");
    }
  }

  /** The program holds, or is about to make, more than it may. */
  public static final class OutOfMemory extends Halt {
    public OutOfMemory() {
      super("out of memory");
    }
  }

  /** The run's thread was interrupted. */
  public static final class Cancelled extends Halt {
    public Cancelled() {
      super("cancelled");
    }
  }
}
