package dev.looplanes.js.vm;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Calls that are paused at one {@code await}, and not for another paused call.
 *
 * @param madeAt where the promise that the first awaits was made
 * @param behind the paused calls that wait for these, the nearest first
 * @param outermost those of both kinds that no paused call waits for
 */
public record StuckCalls(
    List<Frame> calls, @Nullable Span madeAt, List<Frame> behind, List<Frame> outermost) {
  private static final int MOST_LINKS = 16;

  /** Each paused call of the realm is in one of these. */
  public static List<StuckCalls> allIn(Realm realm) {
    List<Frame> paused = realm.parked().stream().toList();
    Set<JsPromise> owed = newIdentitySet();
    Set<Frame> waiting = newIdentitySet();
    paused.forEach(call -> waiting.addAll(follow(List.of(call), owed)));
    Set<JsPromise> followed = newIdentitySet();
    Set<Frame> placed = newIdentitySet();
    List<StuckCalls> found = new ArrayList<>();
    for (List<Frame> calls : byAwait(paused.stream().filter(call -> !waiting.contains(call)))) {
      found.add(of(calls, followed, placed));
    }
    // The rest wait for each other in a ring.
    for (List<Frame> calls : byAwait(paused.stream())) {
      List<Frame> rest = calls.stream().filter(call -> !placed.contains(call)).toList();
      if (!rest.isEmpty()) {
        found.add(of(rest, followed, placed));
      }
    }
    return found;
  }

  private static Collection<List<Frame>> byAwait(Stream<Frame> calls) {
    return calls
        .collect(Collectors.groupingBy(Frame::span, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static StuckCalls of(List<Frame> calls, Set<JsPromise> followed, Set<Frame> placed) {
    placed.addAll(calls);
    List<Frame> behind = new ArrayList<>(follow(calls, followed));
    behind.removeIf(call -> !placed.add(call));
    Frame first = calls.get(0);
    return new StuckCalls(
        calls,
        first.operand(first.routine.code[first.at + 2]) instanceof JsPromise awaited
            ? awaited.madeAt
            : null,
        behind,
        Stream.concat(calls.stream(), behind.stream()).filter(call -> !isAwaited(call)).toList());
  }

  /** The program's calls that wait for these, by way of promises that were not followed before. */
  private static List<Frame> follow(List<Frame> calls, Set<JsPromise> followed) {
    Deque<JsPromise> unread = new ArrayDeque<>();
    calls.stream().map(StuckCalls::promiseOf).filter(followed::add).forEach(unread::add);
    List<Frame> reached = new ArrayList<>();
    while (!unread.isEmpty()) {
      for (Reaction next = unread.remove().firstReaction; next != null; next = next.next) {
        Frame call = next.resumes();
        if (call != null && !call.isInternal()) {
          reached.add(call);
        }
        if (next.waitingPromise() instanceof JsPromise waiter && followed.add(waiter)) {
          unread.add(waiter);
        }
      }
    }
    return reached;
  }

  /** Only a few links are followed, since many calls may share a long chain. */
  private static boolean isAwaited(Frame call) {
    Reaction next = promiseOf(call).firstReaction;
    for (int left = MOST_LINKS; next != null && next.resumes() == null && left > 0; left--) {
      next = next.waitingPromise() instanceof JsPromise waiter ? waiter.firstReaction : null;
    }
    return next != null;
  }

  private static JsPromise promiseOf(Frame call) {
    return requireNonNull(requireNonNull(call.coroutine).promise());
  }

  private static <T> Set<T> newIdentitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>());
  }
}
