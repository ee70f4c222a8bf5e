package dev.looplanes.simulation;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.time.Blocker;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.analysis.why.Cause;
import dev.looplanes.analysis.why.Decision;
import dev.looplanes.analysis.why.Decision.Rule;
import dev.looplanes.analysis.why.Inquiry;
import dev.looplanes.analysis.why.Obstacle;
import dev.looplanes.analysis.why.TimeSplit;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Trigger;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the answers about generated programs to the steps, which are recorded apart from the
 * journal that the answers are read from. {@code -Dprograms} tries more.
 */
class StatedCausesTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 12);

  /** The rules which say that both callbacks wait when the first gets its turn. */
  private static final Set<Rule> OF_TWO_THAT_WAIT =
      EnumSet.of(
          Rule.QUEUED_EARLIER,
          Rule.TICKS_FIRST,
          Rule.MICROTASKS_FINISH,
          Rule.SET_EARLIER,
          Rule.DUE_EARLIER,
          Rule.TIMER_LISTS,
          Rule.SAME_POLL,
          Rule.CLOSED_LAST,
          Rule.DRAIN_WAITS_FOR_THE_BATCH,
          Rule.DRAIN_DROPPED_BY_A_THROW);

  private final Narrator narrator = new Narrator(Locale.ENGLISH);

  @ParameterizedTest
  @ValueSource(strings = {"node", "node18", "node10"})
  void answersAboutCallbacksThatScheduleEachOtherAreBorneOut(String id) {
    Environment runtime = Environment.withId(id).orElseThrow();
    for (int seed = 0; seed < PROGRAMS; seed++) {
      Source written = new SchedulingPrograms(seed, runtime).write();
      check(
          new Source(written.fileName(), written.text().replace("order.push(", "console.log(")),
          runtime);
    }
  }

  @Test
  void answersAboutFilesJobsAndSocketsAreBorneOut() {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      check(new RacingPrograms(seed).write(), Environment.NODE);
    }
  }

  private void check(Source source, Environment runtime) {
    Trace trace = new Simulation().run(source, Settings.DEFAULT.withRuntime(runtime));
    try {
      Witness witness = new Witness(trace);
      assertThat(witness.starts).isNotEmpty();
      for (long id : witness.starts.keySet()) {
        Inquiry inquiry = narrator.about(trace, new Topic.OfCallback(id), 0).inquiry();
        inquiry.causes().forEach(witness::confirm);
        witness.confirmBlockers(inquiry.callback().orElseThrow(), inquiry.waits());
        checkTheSum(inquiry);
      }
      for (int later = 1; later < trace.outputs().size(); later++) {
        for (int earlier = Math.max(0, later - 6); earlier < later; earlier++) {
          Inquiry inquiry = narrator.about(trace, new Topic.OfLine(later, earlier), 0).inquiry();
          witness.confirm(requireNonNull(inquiry.order(null).decision()));
          checkTheSum(inquiry);
        }
      }
      for (PromiseHistory promise : narrator.names(trace).promises().all()) {
        for (int step = promise.madeAt();
            step < Math.min(promise.settledAt(), trace.steps().size());
            step += 3) {
          for (Obstacle obstacle :
              narrator
                  .about(trace, new Topic.OfPromise(promise.id()), step)
                  .inquiry()
                  .obstacles()) {
            witness.confirm(obstacle, step);
          }
        }
        checkTheSum(narrator.about(trace, new Topic.OfPromise(promise.id()), 0).inquiry());
      }
    } catch (AssertionError | RuntimeException failure) {
      throw new AssertionError(failure + "\non " + runtime + ":\n" + source.text(), failure);
    }
  }

  private static void checkTheSum(Inquiry inquiry) {
    if (inquiry.questions().contains(WhyQuestion.TIME)) {
      TimeSplit split = inquiry.timeSplit();
      assertThat(split.parts()).allMatch(part -> part.nanos() > 0);
      assertThat(split.parts().stream().mapToLong(TimeSplit.Part::nanos).sum())
          .isEqualTo(split.to() - split.from());
    }
  }

  /** What the steps alone show of each callback that has some. */
  private static final class Witness {
    private final List<Step> steps;
    private final boolean wrapsWhatItAwaits;
    private final Map<Long, Integer> starts = new LinkedHashMap<>();
    private final Map<Long, Integer> queued = new HashMap<>();
    private final Map<Long, Long> jobsEnd = new HashMap<>();

    /** The first step after its start at which it is off the thread. */
    private final Map<Long, Integer> ends = new HashMap<>();

    Witness(Trace trace) {
      steps = trace.steps();
      wrapsWhatItAwaits = trace.runtime() == Environment.NODE_10;
      long running = Task.NOBODY;
      for (int step = 0; step < steps.size(); step++) {
        Event event = steps.get(step).event();
        Task onThread = state(step).running();
        if (!event.isInTheBackground()
            && (onThread == null || onThread.id() != running || step == steps.size() - 1)) {
          ends.putIfAbsent(running, step);
        }
        if (event instanceof Event.Started started) {
          running = started.task().id();
          starts.put(running, step);
        } else if (event instanceof Event.Queued joined) {
          queued.put(joined.task().id(), step);
        } else if (event instanceof Event.PoolJobSubmitted submitted) {
          jobsEnd.put(submitted.job().task(), submitted.job().endsAt());
        }
      }
    }

    private static String named(Task task) {
      return task.label() + " (" + task.lane() + " " + task.id() + ")";
    }

    private State state(int step) {
      return steps.get(step).state();
    }

    private @Nullable Integer startOf(Wait callback) {
      return starts.get(callback.task().id());
    }

    private List<Long> waitingAt(int step, Lane lane) {
      return state(step).backlog().in(lane).first().stream().map(Task::id).toList();
    }

    void confirm(Cause cause) {
      if (cause instanceof Cause.Root root) {
        boolean loadsTheProgram = root.callback().task().trigger() instanceof Trigger.ModuleLoader;
        assertThat(root.source())
            .as("%s", root)
            .isEqualTo(loadsTheProgram ? Cause.Root.Source.OUTSIDE : Cause.Root.Source.ENTRY);
      } else if (cause instanceof Cause.Hop hop
          && startOf(hop.cause()) != null
          && startOf(hop.effect()) != null) {
        assertThat(startOf(hop.cause()))
            .as("%s", hop)
            .isLessThanOrEqualTo(hop.step())
            .isLessThan(startOf(hop.effect()));
        Integer joined = queued.get(hop.effect().task().id());
        if (joined != null
            && hop.between().isEmpty()
            && hop.effect().cue() != CallbackRun.Cue.AFTERWARDS) {
          assertThat(requireNonNull(state(joined).running()).id())
              .as("%s", hop)
              .isEqualTo(hop.cause().task().id());
          assertThat(hop.step()).isEqualTo(joined);
        }
      }
    }

    private long readyAt(Task task) {
      return Math.max(
          task.scheduledAt(),
          task.timing() != null ? task.timing().dueAt() : jobsEnd.getOrDefault(task.id(), 0L));
    }

    void confirmBlockers(Wait wait, Waits waits) {
      int start = requireNonNull(startOf(wait));
      long ready = readyAt(wait.task());
      List<Blocker> blockers = waits.inTheWayOf(wait, 0);
      assertThat(blockers.stream().mapToLong(Blocker::nanos).sum())
          .isLessThanOrEqualTo(Math.max(0, state(start).at() - ready));
      List<Task> named =
          blockers.stream().flatMap(blocker -> blocker.callbacks().stream()).toList();
      for (Task other : named) {
        if (starts.containsKey(other.id())) {
          assertThat(starts.get(other.id()))
              .as("%s runs before %s", named(other), named(wait.task()))
              .isLessThan(start);
          assertThat(state(requireNonNull(ends.get(other.id()))).at())
              .as("%s ends after %s is ready", named(other), named(wait.task()))
              .isGreaterThan(ready);
        }
      }
      for (int step : starts.values()) {
        Task other = ((Event.Started) steps.get(step).event()).task();
        if (step < start
            && state(step).at() > Math.max(ready, wait.task().readyAt())
            && other.kind() != TaskKind.IO_TRIP
            && other.code() != null) {
          assertThat(named)
              .as("all that is ahead of %s", named(wait.task()))
              .anyMatch(task -> other.code().equals(task.code()));
        }
      }
    }

    void confirm(Decision decision) {
      Rule rule = decision.rule();
      Task first = decision.ahead().task();
      Task second = decision.behind().task();
      String claim = rule + ": " + named(first) + " before " + named(second);
      assertThat(rule).as(claim).isNotEqualTo(Rule.NONE);
      assertThat(first.id() == second.id()).isEqualTo(rule == Rule.SAME_CALLBACK);
      Integer start = startOf(decision.ahead());
      Integer later = startOf(decision.behind());
      if (start == null || later == null || rule == Rule.SAME_CALLBACK) {
        return;
      }
      assertThat(start).as(claim).isLessThan(later);
      boolean isListed =
          !requireNonNull(decision.behind().run()).isRuntimes()
              && state(start).backlog().in(second.lane()).total() <= Listing.MOST_SHOWN;
      if (isListed && OF_TWO_THAT_WAIT.contains(rule)) {
        assertThat(waitingAt(start, second.lane())).as(claim).contains(second.id());
      }
      boolean holds =
          switch (rule) {
            case QUEUED_EARLIER, SET_EARLIER ->
                first.lane() == second.lane() && first.id() < second.id();
            case TICKS_FIRST -> first.lane() == Lane.NEXT_TICK && second.lane() == Lane.MICROTASK;
            case MICROTASKS_FINISH ->
                first.lane() == Lane.MICROTASK && second.lane() == Lane.NEXT_TICK;
            case SHORT_QUEUES_FIRST -> !first.lane().isPhase() && second.lane().isPhase();
            case MORE_TURNS -> first.lane() == second.lane() && decision.fewer() < decision.more();
            case PHASE_ORDER ->
                first.lane() != second.lane() && first.lane().isPhase() && second.lane().isPhase();
            case DUE_EARLIER, DONE_EARLIER -> readyAt(first) < readyAt(second);
            case NOT_READY -> readyAt(second) > ((Event.Started) steps.get(start).event()).at();
            case DRAIN_DROPPED_BY_A_THROW ->
                steps.subList(0, start).stream()
                    .anyMatch(step -> step.event() instanceof Event.Threw);
            default -> true;
          };
      assertThat(holds).as(claim).isTrue();
    }

    void confirm(Obstacle obstacle, int step) {
      State now = state(step);
      if (obstacle instanceof Obstacle.Depends link && link.link() == PromiseFact.Link.AWAIT) {
        assertThat(now.parked().first())
            .as("%s at %s", link, step)
            .anyMatch(
                parked ->
                    parked.ownPromise() == link.waiter().id()
                        && (wrapsWhatItAwaits || parked.promise() == link.source().id()));
      } else if (obstacle instanceof Obstacle.ComesAfter after) {
        Task later = after.later().task();
        assertThat(waitingAt(step, later.lane()))
            .as("%s is not scheduled at step %s", named(later), step)
            .doesNotContain(later.id());
      } else if (obstacle instanceof Obstacle.Stands stands
          && startOf(stands.callback()) != null
          && !requireNonNull(stands.callback().run()).isRuntimes()) {
        Task task = stands.callback().task();
        boolean holds =
            switch (stands.stage()) {
              case NOT_DUE ->
                  waitingAt(step, Lane.TIMERS).contains(task.id())
                      && now.at() + stands.left() == readyAt(task);
              case READY ->
                  waitingAt(step, task.lane()).contains(task.id())
                      || now.backlog().in(task.lane()).total() > Listing.MOST_SHOWN;
              case ON_A_THREAD ->
                  now.backlog().poolJobs().first().stream()
                      .anyMatch(job -> job.task() == task.id() && job.onThread());
              case RUNNING ->
                  requireNonNull(startOf(stands.callback())) <= step
                      && step <= requireNonNull(ends.get(task.id()));
              default -> step < requireNonNull(startOf(stands.callback()));
            };
        assertThat(holds).as("%s is %s at step %s", named(task), stands.stage(), step).isTrue();
      }
    }
  }
}
