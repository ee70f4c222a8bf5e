package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.vm.Frame;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where one callback spends its time, judged by a look at the stack every so often. */
final class StackSamples {
  private static final int MOST_FRAMES = 64;

  /** As in {@link Incident.Blocked}. */
  record Culprit(Span code, boolean isOneCall, @Nullable Span caller) {}

  /** One call of a function, for as long as it has been seen on the stack. */
  private static final class Account {
    final Map<Span, Long> byCode = new LinkedHashMap<>();
    final Set<Span> calls = new HashSet<>();
    final @Nullable Span caller;
    final long order;
    long nanos;
    long lastSeen;

    Account(@Nullable Span caller, long order) {
      this.caller = caller;
      this.order = order;
    }
  }

  private final IdentityHashMap<Frame, Account> accounts = new IdentityHashMap<>();
  private long total;
  private long opened;
  private @Nullable Frame bottom;

  void clear() {
    if (total > 0) {
      accounts.clear();
      total = 0;
      bottom = null;
    }
  }

  /** A reading of the clock is the test of the loop around it, and never a slow call itself. */
  void add(@Nullable Frame top, long nanos, boolean readsTheClock) {
    List<Frame> frames =
        Stream.iterate(top, Objects::nonNull, Frame::caller)
            .filter(frame -> !frame.isInternal())
            .limit(MOST_FRAMES)
            .toList();
    total += nanos;
    Span caller = null;
    for (int i = frames.size() - 1; i >= 0; i--) {
      Frame frame = frames.get(i);
      Account account = accounts.get(frame);
      if (account == null) {
        account = new Account(caller, opened++);
        accounts.put(frame, account);
      }
      account.nanos += nanos;
      account.lastSeen = total;
      account.byCode.merge(frame.span(), nanos, Long::sum);
      if (frame.isCalling() && !readsTheClock) {
        account.calls.add(frame.span());
      }
      caller = frame.span();
    }
    bottom = frames.isEmpty() ? bottom : frames.get(frames.size() - 1);
    accounts.values().removeIf(account -> account.lastSeen < total && 2 * account.nanos <= total);
  }

  /** The program's first frame. */
  @Nullable Frame bottom() {
    return bottom;
  }

  /** Of the calls that lasted for most of the time, the innermost began last. */
  Optional<Culprit> culprit() {
    return accounts.values().stream()
        .filter(account -> 2 * account.nanos > total)
        .max(Comparator.comparingLong(account -> account.order))
        .map(
            account -> {
              Map.Entry<Span, Long> most =
                  Collections.max(account.byCode.entrySet(), Map.Entry.comparingByValue());
              return new Culprit(
                  most.getKey(),
                  account.calls.contains(most.getKey()) && most.getValue() > 0.9 * account.nanos,
                  account.caller);
            });
  }
}
