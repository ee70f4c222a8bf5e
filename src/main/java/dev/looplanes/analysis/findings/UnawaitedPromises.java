package dev.looplanes.analysis.findings;

import dev.looplanes.analysis.findings.Evidence.NotAwaited.Loss;
import dev.looplanes.js.syntax.Expression;
import dev.looplanes.js.syntax.FunctionNode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.Statement;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.Incident.Outlived;
import dev.looplanes.trace.Incident.Starter;
import dev.looplanes.trace.Trace;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Tells, of the promises that outlived their starter with no waiter, those that were forgotten from
 * those that were meant to run on their own.
 */
final class UnawaitedPromises {
  private static final Set<String> QUEUEING =
      Set.of("Promise.resolve", "Promise.reject", "scheduler.postTask", "scheduler.yield");

  private record Lapse(Span code, Loss loss) {}

  private final Trace trace;
  private final ProgramTree tree;
  private final Ending ending;
  private final List<Span> relays;
  private final Map<List<Object>, Optional<Lapse>> judged = new HashMap<>();

  UnawaitedPromises(Trace trace, ProgramTree tree, Ending ending) {
    this.trace = trace;
    this.tree = tree;
    this.ending = ending;
    this.relays = Finding.incidentsIn(trace, Incident.Relayed.class).map(Incident::code).toList();
  }

  Stream<Finding> read() {
    return Finding.incidentsIn(trace, Outlived.class)
        .flatMap(
            promise ->
                judged
                    .computeIfAbsent(
                        List.of(
                            promise.calls(),
                            promise.starter(),
                            Optional.ofNullable(promise.function())),
                        place -> judge(promise))
                    .map(
                        lapse ->
                            new Finding(
                                lapse.code,
                                Math.min(trace.stepOf(promise.serial()), trace.steps().size() - 1),
                                1,
                                new Evidence.NotAwaited(promise.starter(), lapse.loss)))
                    .stream());
  }

  private Optional<Lapse> judge(Outlived promise) {
    List<Expression> calls =
        promise.calls().stream().flatMap(call -> tree.callAt(call).stream()).toList();
    if (calls.size() < promise.calls().size()
        || isWithinAnExecutor(promise, calls)
        || restartsItself(promise, calls)
        || (promise.function() == null
            ? isASideChain(calls.get(0), promise.starter())
            : relays.contains(promise.function()))) {
      return Optional.empty();
    }
    int last = 0;
    while (last + 1 < calls.size() && fateOf(calls.get(last)) == PromiseFate.RETURNED) {
      last++;
    }
    Expression loser = calls.get(last);
    Span code = PromiseFate.isLink(loser) ? loser.span() : promise.calls().get(last);
    return (last + 1 < calls.size()
            ? lossInAHelper(calls, last)
            : lossInTheStarter(loser, promise.starter()))
        .map(loss -> new Lapse(code, loss));
  }

  private PromiseFate fateOf(Expression call) {
    return isForEach(call) ? PromiseFate.DISCARDED : PromiseFate.of(call, tree);
  }

  private static boolean isForEach(Expression call) {
    return ProgramTree.methodOf(call).equals("forEach");
  }

  /** There it is the constructed promise that stands for the work. */
  private static boolean isWithinAnExecutor(Outlived promise, List<Expression> calls) {
    return calls.stream()
        .skip(promise.function() == null ? 1 : 0)
        .anyMatch(
            call ->
                call instanceof Expression.New construction
                    && construction.callee() instanceof Expression.Identifier type
                    && type.name().equals("Promise"));
  }

  /** A poller or a queue goes on so, and nothing is waiting for the round that has ended. */
  private boolean restartsItself(Outlived promise, List<Expression> calls) {
    Starter starter = promise.starter();
    return (!starter.isWaitedFor() || starter.kind() == Starter.Kind.FINALLY_HANDLER)
        && Stream.concat(
                Stream.ofNullable(promise.function()),
                calls.stream().limit(calls.size() - 1L).map(call -> tree.scopeOf(call).span()))
            .anyMatch(function -> function.contains(starter.code()));
  }

  /**
   * A chain that sees to its own outcome, or only listens in on a promise from elsewhere, or is a
   * way to queue a callback.
   */
  private boolean isASideChain(Expression last, Starter starter) {
    Expression link = last;
    while (PromiseFate.isLink(link) && link instanceof Expression.Call call) {
      if (PromiseFate.handlesRejection(call) || handsOver(call, starter.name())) {
        return true;
      }
      link = ((Expression.Member) call.callee()).object();
    }
    boolean startsWork =
        link instanceof Expression.New
            || link instanceof Expression.ImportCall
            || (link instanceof Expression.Call call && !onlyQueues(call));
    return link != last
        && (!startsWork || relays.stream().anyMatch(code -> last.span().contains(code)));
  }

  private static boolean handsOver(Expression.Call link, String function) {
    return link.arguments().stream()
        .anyMatch(
            given -> given instanceof Expression.Identifier one && one.name().equals(function));
  }

  private static boolean onlyQueues(Expression.Call call) {
    return call.callee() instanceof Expression.Member member
        && member.object() instanceof Expression.Identifier type
        && QUEUEING.contains(type.name() + "." + ProgramTree.methodOf(call));
  }

  private Optional<Loss> lossInTheStarter(Expression call, Starter starter) {
    if (isForEach(call)) {
      return Optional.of(Loss.BY_FOR_EACH);
    }
    PromiseFate fate = fateOf(call);
    if (fate == PromiseFate.STORED || fate == PromiseFate.LET_GO || !isBeyondReach(fate)) {
      return Optional.empty();
    }
    if (Set.of("map", "flatMap", "from").contains(ProgramTree.methodOf(call))) {
      return Optional.of(Loss.IN_AN_ARRAY);
    }
    if (fate != PromiseFate.DISCARDED) {
      return Optional.of(Loss.KEPT);
    }
    // A module launches work as any script does.
    return starter.kind() == Starter.Kind.MODULE
            || (call instanceof Expression.Call plain && onlyQueues(plain))
        ? Optional.empty()
        : Optional.of(Loss.DISCARDED);
  }

  /** Whether nothing could have waited for it even if the run had gone on. */
  private boolean isBeyondReach(PromiseFate fate) {
    return fate == PromiseFate.DISCARDED
        || ending instanceof Ending.RanDry
        || ending instanceof Ending.UnsettledAwait
        || (fate == PromiseFate.IN_A_VARIABLE && !ending.isCutShort());
  }

  /** A plain function may start work in the background, unless its caller expects a promise. */
  private Optional<Loss> lossInAHelper(List<Expression> calls, int index) {
    Expression call = calls.get(index);
    Expression outer = calls.get(index + 1);
    if (fateOf(call) != PromiseFate.DISCARDED
        || !(tree.scopeOf(call) instanceof FunctionNode helper)) {
      return Optional.empty();
    }
    if (isForEach(call)) {
      return functionsGivenTo(call).anyMatch(FunctionNode::isAsync)
          ? Optional.of(Loss.BY_FOR_EACH)
          : Optional.empty();
    }
    if (index + 2 < calls.size()) {
      return Optional.empty();
    }
    if (functionsGivenTo(outer).anyMatch(given -> given.span().equals(helper.span()))) {
      return Optional.of(isForEach(outer) ? Loss.BY_FOR_EACH : Loss.NOT_RETURNED);
    }
    boolean isExpected =
        tree.parentOf(outer) instanceof Expression.Await || fateOf(outer) == PromiseFate.RETURNED;
    return isExpected && !returnsAValue(helper) ? Optional.of(Loss.NOT_RETURNED) : Optional.empty();
  }

  private static Stream<FunctionNode> functionsGivenTo(Expression call) {
    return (call instanceof Expression.Call plain ? plain.arguments().stream() : Stream.empty())
        .filter(Expression.FunctionExpression.class::isInstance)
        .map(given -> ((Expression.FunctionExpression) given).function());
  }

  private boolean returnsAValue(FunctionNode function) {
    return ProgramTree.within(function)
        .anyMatch(
            node ->
                node instanceof Statement.Return exit
                    && exit.value() != null
                    && tree.scopeOf(exit) == function);
  }
}
