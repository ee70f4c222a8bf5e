package dev.looplanes.analysis.findings;

import dev.looplanes.analysis.promise.PromiseHistories;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.Key;
import dev.looplanes.js.syntax.Node;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Incident.LeftPaused;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.PromiseFact.Settled;
import dev.looplanes.trace.Trace;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the findings in which the process ended before a call could go on. */
final class PausedCalls {
  private final Trace trace;
  private final ProgramTree tree;
  private final int end;

  PausedCalls(Trace trace, ProgramTree tree) {
    this.trace = trace;
    this.tree = tree;
    this.end = trace.steps().size() - 1;
  }

  Stream<Finding> read() {
    List<LeftPaused> stuck =
        Finding.incidentsIn(trace, LeftPaused.class)
            .filter(
                paused ->
                    !paused.outermost().stream().allMatch(this::waitsForWork)
                        || paused.outermost().isEmpty())
            .toList();
    if (stuck.isEmpty()) {
      return Stream.empty();
    }
    PromiseHistories promises = new PromiseHistories(trace);
    Map<Span, Settled> lastSettled = new HashMap<>();
    for (PromiseHistory promise : promises.all()) {
      promise
          .outcome()
          .filter(outcome -> outcome.stamp().callback() != promise.made().stamp().callback())
          .ifPresent(outcome -> lastSettled.put(promise.made().code(), outcome));
    }
    Settled rejection = lastRejection();
    return stuck.stream()
        .map(paused -> evidenceOf(paused, rootOf(paused, promises), lastSettled, rejection))
        .filter(evidence -> !waitsForTheUser(evidence.madeAt()))
        .map(found -> new Finding(found.incident().code(), end, found.incident().calls(), found));
  }

  private static Evidence.NeverSettles evidenceOf(
      LeftPaused paused,
      @Nullable PromiseHistory root,
      Map<Span, Settled> lastSettled,
      @Nullable Settled rejection) {
    boolean isTheAwaited = root == null || root.id() == paused.function().promise();
    return new Evidence.NeverSettles(
        paused,
        root,
        root == null || (isTheAwaited && paused.madeAt() != null)
            ? paused.madeAt()
            : root.made().code(),
        root == null ? null : lastSettled.get(root.made().code()),
        rejection);
  }

  /** Follows pending promises from the awaited one to one that waits for no other. */
  private @Nullable PromiseHistory rootOf(LeftPaused paused, PromiseHistories promises) {
    Set<Integer> seen = new HashSet<>(Set.of(paused.function().ownPromise()));
    PromiseHistory root = null;
    Optional<PromiseHistory> next = promises.of(paused.function().promise());
    while (next.isPresent() && seen.add(next.get().id())) {
      root = next.get();
      next =
          root.waits().stream()
              .flatMap(wait -> promises.of(wait.source()).stream())
              .filter(source -> source.outcome().isEmpty())
              .findFirst();
    }
    return root;
  }

  /** Where it began, and not where it was passed on. */
  private @Nullable Settled lastRejection() {
    Settled last = null;
    for (PromiseFact fact : trace.journal().promises()) {
      if (fact instanceof Settled settled
          && settled.isRejected()
          && settled.code() != null
          && (last == null || !last.value().equals(settled.value()))) {
        last = settled;
      }
    }
    return last;
  }

  /** A consumer whose loop has no way out was never going to finish, and is only idle. */
  private boolean waitsForWork(Span await) {
    return tree.loopAround(tree.nodeAt(await))
        .filter(PausedCalls::isEndless)
        .filter(
            loop ->
                ProgramTree.within(loop)
                    .filter(node -> tree.scopeOf(node) == tree.scopeOf(loop))
                    .noneMatch(
                        node ->
                            node instanceof Statement.Break
                                || node instanceof Statement.Return
                                || (node instanceof Expression.Await
                                    && node.span().end() <= await.start())))
        .isPresent();
  }

  private static boolean isEndless(Node loop) {
    return (loop instanceof Statement.For counted && counted.test() == null)
        || (loop instanceof Statement.While plain
            && plain.test() instanceof Expression.BooleanLiteral);
  }

  /** A page stays open after its last callback, so an event may still settle the promise. */
  private boolean waitsForTheUser(@Nullable Span madeAt) {
    return trace.runtime() == Environment.BROWSER
        && madeAt != null
        && tree.callAt(madeAt).stream().flatMap(ProgramTree::within).anyMatch(PausedCalls::listens);
  }

  private static boolean listens(Node node) {
    return ProgramTree.methodOf(node).equals("addEventListener")
        || (node instanceof Expression.Assignment assignment
            && assignment.target() instanceof Expression.Member member
            && member.key() instanceof Key.Named key
            && key.name().startsWith("on"));
  }
}
