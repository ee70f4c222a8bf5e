package dev.looplanes.trace;

import java.util.List;

/**
 * What happened to callbacks and promises, within folds too, where only the first few thousand are
 * kept. Each entry is dated by a serial, and shows from the first step whose {@link State#serial}
 * is greater.
 *
 * @param callbacks those that have ended, in the order in which they ran
 * @param callbacksInAll how many have started, kept or not
 * @param incidents these have bounds of their own, and a later trace may have taken some back
 * @param exchanges the requests from outside, in the order of sending; none until the run has ended
 */
public record Journal(
    List<CallbackRun> callbacks,
    long callbacksInAll,
    List<PromiseFact> promises,
    List<Incident> incidents,
    List<Exchange> exchanges) {
  public static final Journal EMPTY = new Journal(List.of(), 0, List.of(), List.of(), List.of());
}
