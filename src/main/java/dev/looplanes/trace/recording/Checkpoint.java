package dev.looplanes.trace.recording;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.State;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Ends a run at the state of one serial, once somebody has looked at the program there. */
public final class Checkpoint {
  /** Unwinds the run, which is of no more use. */
  public static final class Reached extends RuntimeException {
    private Reached() {
      super(null, null, false, false);
    }
  }

  private final int serial;
  private final Runnable atTheStatementBefore;
  private final Consumer<State> look;

  /** The state, while the function that it shows on top is still binding its parameters. */
  private @Nullable State entering;

  /**
   * @param atTheStatementBefore runs if the state just before is that of a statement's beginning
   * @param look may be called more than once, and then the last look is the best
   */
  public Checkpoint(int serial, Runnable atTheStatementBefore, Consumer<State> look) {
    this.atTheStatementBefore = atTheStatementBefore;
    this.serial = serial;
    this.look = look;
  }

  void stateMade(State state, Event event) {
    if (state.serial() == serial - 1 && event instanceof Event.StatementBegan) {
      atTheStatementBefore.run();
    } else if (state.serial() == serial) {
      look.accept(state);
      entering = entersAFunction(event, state) ? state : null;
    }
    if (state.serial() > serial || (state.serial() == serial && entering == null)) {
      throw new Reached();
    }
  }

  /** A callback that began within a fold is far beyond its parameters. */
  private static boolean entersAFunction(Event event, State state) {
    return event instanceof Event.Called
        || (event instanceof Event.Started started
            && started.at() == state.at()
            && state.stack().total() > 0);
  }

  /** A function that is resumed has its variables already. */
  void functionEntered(boolean isResumed) {
    if (entering != null) {
      look.accept(entering);
      if (isResumed) {
        throw new Reached();
      }
    }
  }

  void statementBegins() {
    if (entering != null) {
      look.accept(entering);
      throw new Reached();
    }
  }
}
