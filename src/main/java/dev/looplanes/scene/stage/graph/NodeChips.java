package dev.looplanes.scene.stage.graph;

import static dev.looplanes.analysis.promise.PromiseHistory.NEVER;

import dev.looplanes.analysis.promise.Dependency;
import dev.looplanes.analysis.promise.PromiseHistories;
import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.promise.PromiseState;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.Names;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.stage.graph.NodeChip.Tone;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.PromiseFact.Link;
import dev.looplanes.trace.PromiseFact.Maker;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Trigger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Words a node's name and state. */
final class NodeChips {
  private static final int LONGEST_VALUE = 14;
  private static final int MOST_FORMS = 40;

  private final Trace trace;
  private final Names names;
  private final Phrases words;
  private final PromiseHistories promises;
  private final Lifetimes lifetimes;

  /** The step at which nothing is left that could settle a promise, if the run has one. */
  private final int dryAt;

  NodeChips(Trace trace, Narrator narrator, Lifetimes lifetimes) {
    this.trace = trace;
    this.names = narrator.names(trace);
    this.words = narrator.phrases().on(trace.runtime());
    this.promises = names.promises();
    this.lifetimes = lifetimes;
    this.dryAt =
        trace
                .ending()
                .filter(
                    ending ->
                        ending instanceof Ending.RanDry || ending instanceof Ending.UnsettledAwait)
                .isPresent()
            ? trace.steps().size() - 1
            : NEVER;
  }

  /** A count gives way to the one promise that is left of it, or to one that nobody handles. */
  Optional<NodeChip> of(GraphNode node, int step) {
    List<PromiseHistory> shown =
        node.members().stream().filter(member -> lifetimes.shows(member, step)).toList();
    return shown.stream()
        .filter(member -> shown.size() == 1 || lifetimes.isUnhandledAt(member, step))
        .findFirst()
        .map(member -> ofOne(member, step))
        .or(() -> shown.isEmpty() ? Optional.empty() : Optional.of(ofMany(node, shown, step)));
  }

  List<NodeChip> formsOf(GraphNode node) {
    int[] steps =
        node.members().stream()
            .flatMapToInt(NodeChips::turningPoints)
            .map(step -> Math.min(step, node.lastStep()))
            .distinct()
            .sorted()
            .toArray();
    int stride = steps.length / MOST_FORMS + 1;
    return IntStream.range(0, steps.length)
        .filter(i -> (steps.length - 1 - i) % stride == 0)
        .mapToObj(i -> of(node, steps[i]))
        .flatMap(Optional::stream)
        .toList();
  }

  private static IntStream turningPoints(PromiseHistory promise) {
    return IntStream.concat(
        IntStream.of(
            promise.madeAt(),
            promise.lockedAt(),
            promise.settledAt() - 1,
            promise.settledAt(),
            NEVER),
        promise.waits().stream()
            .flatMapToInt(wait -> IntStream.of(wait.begins(), wait.released(), wait.reacts())));
  }

  private NodeChip ofOne(PromiseHistory promise, int step) {
    return new NodeChip(
        Chip.ofPromise(
            promise.id(), names.of(promise), statusOf(promise, step), codeOf(promise, step)),
        toneOf(promise, step),
        settlerOf(promise, step).orElse(null));
  }

  private static Span codeOf(PromiseHistory promise, int step) {
    return promise
        .waitAt(step)
        .filter(wait -> wait.link() == Link.AWAIT && wait.holdsAt(step))
        .map(Dependency::code)
        .orElse(promise.made().code());
  }

  private Tone toneOf(PromiseHistory promise, int step) {
    boolean isNew = promise.settledAt() == step;
    return switch (promise.stateAt(step)) {
      case FULFILLED -> isNew ? Tone.JUST_FULFILLED : Tone.FULFILLED;
      case REJECTED ->
          lifetimes.isUnhandledAt(promise, step)
              ? Tone.UNHANDLED
              : isNew ? Tone.JUST_REJECTED : Tone.REJECTED;
      case QUEUED, RUNNING -> Tone.UNDER_WAY;
      case PENDING -> step == dryAt && promise.isHandledAt(step) ? Tone.STUCK : Tone.PENDING;
      case NOT_QUEUED, PAUSED, LOCKED, GATHERING -> Tone.PENDING;
    };
  }

  private String statusOf(PromiseHistory promise, int step) {
    Optional<Dependency> wait = promise.waitAt(step);
    boolean isSkipped =
        promise.maker().isHandler() && wait.filter(Dependency::passesOn).isPresent();
    return switch (promise.stateAt(step)) {
      case PENDING -> words.text(step == dryAt ? "node.never" : "node.pending");
      case NOT_QUEUED -> words.text(step == dryAt ? "node.never-queued" : "node.not-queued");
      case PAUSED -> words.text("node.paused", String.valueOf(codeOf(promise, step).line()));
      case QUEUED -> words.text(isSkipped ? "node.no-handler" : "node.queued");
      case RUNNING -> words.text(isSkipped ? "node.no-handler" : "node.running");
      case LOCKED ->
          promises
              .of(promise.lockedTo())
              .filter(source -> source.madeAt() <= step)
              .map(names::of)
              .filter(name -> name.length() <= LONGEST_VALUE)
              .map(name -> words.text("node.locked-to", name))
              .orElseGet(() -> words.text("node.locked"));
      case GATHERING -> progressOf(promise, step);
      case FULFILLED ->
          isSkipped ? words.text("node.skipped-fulfilled") : withValue("node.fulfilled", promise);
      case REJECTED ->
          lifetimes.isUnhandledAt(promise, step)
              ? withValue("node.unhandled", promise)
              : isSkipped
                  ? words.text("node.skipped-rejected")
                  : withValue("node.rejected", promise);
    };
  }

  private String progressOf(PromiseHistory promise, int step) {
    return promise
        .progressAt(step)
        .map(
            progress ->
                switch (promise.maker()) {
                  case ALL -> words.text("node.of-fulfilled", progress.done(), progress.inputs());
                  case ANY -> words.text("node.of-rejected", progress.done(), progress.inputs());
                  case RACE -> words.text("node.first-of", progress.inputs());
                  default -> words.text("node.of-settled", progress.done(), progress.inputs());
                })
        .orElseGet(() -> words.text("node.pending"));
  }

  private String withValue(String key, PromiseHistory promise) {
    String value = promise.outcome().map(PromiseFact.Settled::value).orElse("");
    // "rejected" already says that it is an error.
    value = promise.isRejected() ? value.replaceFirst("^Error: ", "") : value;
    if (value.codePointCount(0, value.length()) > LONGEST_VALUE) {
      value =
          value.substring(0, value.offsetByCodePoints(0, LONGEST_VALUE - 1)).stripTrailing() + "…";
    }
    return value.isEmpty() ? words.text(key) : words.text(key) + ": " + value;
  }

  private Optional<Chip> settlerOf(PromiseHistory promise, int step) {
    if (promise.stateAt(step) != PromiseState.PENDING || promise.maker().canPause()) {
      return Optional.empty();
    }
    return promises
        .settlerOf(promise)
        .filter(
            run ->
                run.task().lane() != Lane.MICROTASK
                    && run.task().lane().role() != Lane.Role.NO_QUEUE)
        // The runtime's own work is under way from the call on, though its last callback is not yet
        // scheduled.
        .filter(run -> promise.maker() == Maker.RUNTIME || trace.stepOf(run.scheduledIn()) <= step)
        .filter(run -> trace.stepOf(run.startedIn()) > promise.madeAt())
        .map(run -> Chip.ofSettler(promise.id(), run.task(), words.text(kindOf(run.task()))));
  }

  private static String kindOf(Task task) {
    if (task.trigger() instanceof Trigger.Api api) {
      return api.work() == Trigger.Api.Work.STREAM ? "settler.socket" : "settler.pool";
    }
    if (task.trigger() instanceof Trigger.SocketEvent
        || task.trigger() instanceof Trigger.OutsideCall) {
      return "settler.socket";
    }
    return switch (task.kind()) {
      case TIMEOUT, INTERVAL -> "settler.timer";
      case IMMEDIATE -> "settler.immediate";
      case TICK -> "settler.tick";
      case FRAME_CALLBACK -> "settler.frame";
      default -> "settler.event";
    };
  }

  private NodeChip ofMany(GraphNode node, List<PromiseHistory> shown, int step) {
    List<PromiseHistory> made =
        node.members().stream().filter(member -> member.madeAt() <= step).toList();
    List<PromiseHistory> pending =
        shown.stream().filter(member -> member.settledAt() > step).toList();
    long rejected =
        made.stream().filter(member -> member.stateAt(step) == PromiseState.REJECTED).count();
    long fulfilled = made.size() - pending.size() - rejected;
    PromiseHistory foremost = pending.isEmpty() ? shown.get(shown.size() - 1) : pending.get(0);
    Optional<Integer> count = promises.countOf(foremost.made().code(), step);
    String atLeast = count.isPresent() ? "+" : "";
    String status =
        Phrases.joined(
            pending.isEmpty()
                ? ""
                : words.text(
                    step == dryAt ? "node.some-never" : "node.some-pending",
                    pending.size(),
                    atLeast),
            rejected == 0 ? "" : words.text("node.some-rejected", rejected, atLeast),
            fulfilled == 0 || (rejected > 0 && !pending.isEmpty())
                ? ""
                : words.text("node.some-fulfilled", fulfilled, atLeast));
    Tone tone =
        shown.stream()
            .filter(member -> member.settledAt() == step && !isFold(step))
            .findFirst()
            .or(() -> Optional.of(foremost))
            .map(member -> toneOf(member, step))
            .orElseThrow();
    return new NodeChip(
        Chip.ofPromise(
            foremost.id(),
            nameOf(node) + " " + words.text("chip.times", count.orElse(made.size())),
            status,
            codeOf(foremost, step)),
        tone,
        pending.stream()
            .limit(1)
            .flatMap(member -> settlerOf(member, step).stream())
            .findFirst()
            .orElse(null));
  }

  private boolean isFold(int step) {
    return trace.steps().get(step).event() instanceof Event.Folded;
  }

  private String nameOf(GraphNode node) {
    PromiseHistory first = node.members().get(0);
    boolean areAllTheSame =
        node.members().stream()
            .allMatch(member -> member.made().label().equals(first.made().label()));
    return areAllTheSame ? names.of(first) : withoutArguments(names.of(first));
  }

  static String withoutArguments(String call) {
    int bracket = call.indexOf('(', 1);
    return bracket < 0 ? call : call.substring(0, bracket) + "(…)";
  }
}
