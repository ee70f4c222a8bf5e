package dev.looplanes.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the lanes show at one step.
 *
 * @param iteration 0 until the loop's first full turn, so also during the timers pass before it
 * @param phase where the loop stands, also while the short queues drain; absent outside the loop
 * @param stack the top frame first
 * @param variables those of the top frame
 * @param parked the functions whose promise is still pending
 * @param outputs how many of the trace's outputs there are by now
 * @param serial how many states had been made by then, this one included; see {@link Journal}
 */
public record State(
    long at,
    long iteration,
    @Nullable Lane phase,
    @Nullable Task running,
    Listing<StackFrame> stack,
    List<Variable> variables,
    Backlog backlog,
    Listing<ParkedFunction> parked,
    int outputs,
    int serial) {

  /** This state a little later, when a built-in has returned and other things wait. */
  public State later(long time, Backlog waiting) {
    return new State(
        time,
        iteration,
        phase,
        running,
        stack.first().isEmpty() || !stack.first().get(0).builtIn() ? stack : stack.withoutFirst(),
        variables,
        waiting,
        parked,
        outputs,
        serial);
  }
}
