package dev.looplanes.analysis.time;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Step;
import java.util.*;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Charges the time from each step of a callback to the next to the functions on the stack. */
final class HotspotReader {
  /** A function, and the call that entered it. */
  private record Call(Span function, @Nullable Span site) {}

  private static final class Account {
    final StackFrame frame;
    final int depth;
    final Map<Integer, Long> byLine = new TreeMap<>();
    long nanos;

    Account(StackFrame frame, int depth) {
      this.frame = frame;
      this.depth = depth;
    }
  }

  private final List<Step> steps;
  private final ThreadUse.Callback callback;
  private final Map<Span, Account> accounts = new LinkedHashMap<>();
  private final Map<Call, Integer> entries = new HashMap<>();
  private List<Call> calls = List.of();

  HotspotReader(List<Step> steps, ThreadUse.Callback callback) {
    this.steps = steps;
    this.callback = callback;
  }

  Hotspot between(long from, long to) {
    List<Step> own =
        steps.subList(callback.step(), Math.min(callback.endStep() + 1, steps.size())).stream()
            .filter(step -> !step.event().isInTheBackground())
            .toList();
    for (int i = 0; i + 1 < own.size(); i++) {
      Step step = own.get(i);
      Step next = own.get(i + 1);
      List<StackFrame> frames = framesOf(step);
      noteEntries(frames);
      long nanos =
          Math.min(Math.min(to, callback.to()), next.state().at())
              - Math.max(from, step.state().at());
      if (nanos > 0) {
        charge(
            frames,
            step.state().stack().total() - step.state().stack().first().size(),
            next,
            nanos);
      }
    }
    long whole = callback.overlap(from, to);
    return accounts.values().stream()
        .filter(account -> 2 * account.nanos > whole)
        .max(Comparator.comparingInt(account -> account.depth))
        .map(
            account ->
                new Hotspot(
                    account.depth == 0 ? null : account.frame,
                    Collections.max(account.byLine.entrySet(), Map.Entry.comparingByValue())
                        .getKey(),
                    account.depth == 0 ? whole : account.nanos))
        .orElse(new Hotspot(null, 0, whole));
  }

  /** The program's own, the top one first. */
  private static List<StackFrame> framesOf(Step step) {
    return step.state().stack().first().stream().filter(frame -> !frame.builtIn()).toList();
  }

  private void noteEntries(List<StackFrame> frames) {
    List<Call> now = new ArrayList<>();
    for (int i = 0; i < frames.size(); i++) {
      now.add(
          new Call(frames.get(i).span(), i + 1 < frames.size() ? frames.get(i + 1).at() : null));
    }
    now.stream()
        .distinct()
        .filter(call -> !calls.contains(call))
        .forEach(call -> entries.merge(call, 1, Integer::sum));
    calls = now;
  }

  private void charge(List<StackFrame> frames, int unlisted, Step next, long nanos) {
    Span repeated = next.event() instanceof Event.Folded fold ? fold.statement() : null;
    int top = repeated == null ? 0 : heldThroughout(frames, repeated, framesOf(next));
    Set<Span> charged = new HashSet<>();
    for (int i = top; i < frames.size(); i++) {
      StackFrame frame = frames.get(i);
      int depth = unlisted + frames.size() - 1 - i;
      if (charged.add(frame.span())) {
        Account account = accounts.computeIfAbsent(frame.span(), span -> new Account(frame, depth));
        account.nanos += nanos;
        Span place =
            i == top && repeated != null && frame.span().contains(repeated) ? repeated : frame.at();
        account.byLine.merge(place.line(), nanos, Long::sum);
      }
    }
  }

  /**
   * The index of the topmost frame that stays on the stack for a whole fold. A function that its
   * caller has entered before may be left and entered again within it, with other work in between.
   */
  private int heldThroughout(List<StackFrame> before, Span repeated, List<StackFrame> after) {
    boolean holdsTheStatement = before.stream().anyMatch(frame -> frame.span().contains(repeated));
    boolean isReached = false;
    for (int i = 0; i < before.size() - 1; i++) {
      Span function = before.get(i).span();
      isReached |=
          holdsTheStatement
              ? function.contains(repeated)
              : after.stream().anyMatch(frame -> frame.span().equals(function));
      if (isReached && entries.getOrDefault(calls.get(i), 0) == 1) {
        return i;
      }
    }
    return Math.max(0, before.size() - 1);
  }
}
