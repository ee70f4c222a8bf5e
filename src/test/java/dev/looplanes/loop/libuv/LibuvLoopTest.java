package dev.looplanes.loop.libuv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.TestLoop;
import dev.looplanes.loop.timing.Timings;
import dev.looplanes.loop.timing.WaitRange;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.PollWait;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Variation;
import java.util.List;
import org.junit.jupiter.api.Test;

class LibuvLoopTest {
  private final TestLoop node = new TestLoop(Timings.USUAL);

  @Test
  void afterPollComePendingCheckCloseAndTimers() {
    node.poolJob(
        "poll",
        1,
        () -> {
          node.timeout("timer", 1);
          node.loop.addClosing(TestLoop.purpose(TaskKind.CLOSE, "a"), node.noting("closed first"));
          node.loop.addClosing(TestLoop.purpose(TaskKind.CLOSE, "b"), node.noting("closed last"));
          node.immediate("check");
          node.loop.addPending(TestLoop.purpose(TaskKind.IO, "end"), node.noting("pending"));
          node.microtask("microtask");
          node.tick("tick");
          node.busy(5);
        });

    assertThat(node.run())
        .containsExactly(
            "poll",
            "tick",
            "microtask",
            "pending",
            "check",
            "closed last",
            "closed first",
            "timer");
  }

  @Test
  void eachShortQueueIsEmptiedBeforeTheOtherRuns() {
    node.microtask("m1", () -> node.tick("t3"), () -> node.microtask("m2"));
    node.tick("t1", () -> node.tick("t2"));

    assertThat(node.run()).containsExactly("t1", "t2", "m1", "m2", "t3");
  }

  @Test
  void aListIsEmptiedOfAllThatIsDueBeforeTheNext() {
    node.timeout("A", 10);
    node.timeout("B", 15);
    node.busy(100);
    node.timeout("C", 10);
    node.busy(100);

    assertThat(node.run()).containsExactly("A", "C", "B");
  }

  @Test
  void aTimerStartsFromAFreshReadingOfTheClock() {
    node.timeout("A", 50);
    node.busy(100);
    node.timeout("B", 10);

    assertThat(node.run()).containsExactly("A", "B");
  }

  @Test
  void clearingTheHeadLeavesItsListsExpiryAlone() {
    Timer a = node.timeout("A", 50);
    node.busy(30);
    node.timeout("B", 50);
    node.timeout("C", 30);
    node.loop.timers().clear(a);
    node.busy(100);

    assertThat(node.run()).containsExactly("B", "C");
  }

  @Test
  void aTimerThatFallsDueDuringThePassWaitsForTheNext() {
    node.timeout("A", 10, () -> node.immediate("I"), () -> node.busy(80));
    node.timeout("B", 50);

    assertThat(node.run()).containsExactly("A", "I", "B");
  }

  @Test
  void anIntervalIsArmedAgainAfterItsCallback() {
    Timer[] interval = new Timer[1];
    interval[0] =
        node.start(
            TaskKind.INTERVAL,
            "interval",
            20,
            () -> {
              if (node.ran.size() == 1) {
                node.timeout("timeout", 20);
              } else {
                node.loop.timers().clear(interval[0]);
              }
            });

    assertThat(node.run()).containsExactly("interval", "timeout", "interval");
  }

  @Test
  void afterAThrowTheNextTimerOfTheListPrecedesTheThrowersTicks() {
    node.timeout("A", 5, () -> node.tick("tick"), TestLoop::fail);
    node.timeout("B", 5);

    assertThat(node.run()).containsExactly("A", "uncaught", "B", "tick");
  }

  @Test
  void afterAThrowATimerOfAnotherListFollowsTheThrowersTicks() {
    node.timeout("A", 5, () -> node.tick("tick"), TestLoop::fail);
    node.timeout("B", 6);
    node.busy(20);

    assertThat(node.run()).containsExactly("A", "uncaught", "tick", "B");
  }

  @Test
  void withNothingReferencedTheLoopIsNeverEntered() {
    node.loop.timers().setKeepsAlive(node.timeout("overdue", 1), false);
    node.busy(10);

    assertThat(node.run()).isEmpty();
    assertThat(node.loop.abandoned()).isOne();
  }

  @Test
  void anUnreferencedImmediateWaitsForWhateverEndsTheSleep() {
    node.immediate(
        "first",
        () ->
            node.loop
                .immediates()
                .setKeepsAlive(
                    node.immediate(
                        "unref", () -> node.ran.add(node.now() / Clock.MILLISECOND + " ms")),
                    false));
    node.timeout("timer", 50);

    assertThat(node.run()).containsExactly("first", "unref", "50 ms", "timer");
  }

  @Test
  void theFifthJobWaitsForAThread() {
    List.of("1", "2", "3", "4").forEach(name -> node.poolJob(name, 80));
    node.poolJob("quick", 1);

    assertThat(node.backlog().poolJobs().first())
        .extracting(job -> job.startsAt() > node.now())
        .containsExactly(false, false, false, false, true);
    assertThat(node.run()).containsExactly("1", "2", "3", "4", "quick");
  }

  @Test
  void pollSaysWhyItSleepsOrDoesNot() {
    node.immediate("I", () -> node.timeout("T", 10, () -> node.poolJob("job", 5)));
    node.run();

    assertThat(
            node.recorder.steps().stream()
                .map(Step::event)
                .filter(Event.PollEntered.class::isInstance)
                .map(event -> ((Event.PollEntered) event).why()))
        .containsExactly(
            PollWait.IMMEDIATE_WAITING, PollWait.SLEEPS_UNTIL_TIMER, PollWait.SLEEPS_UNTIL_IO);
  }

  private static TestLoop takingTheFirstDeparture() {
    return new TestLoop(
        new Timings() {
          private int offers;

          @Override
          public boolean explores() {
            return true;
          }

          @Override
          public boolean takes(Variation source, Object subject, long now) {
            return offers++ == 0;
          }
        });
  }

  @Test
  void aStallTurnsTheRaceOfTimeoutAndImmediate() {
    TestLoop stalling = takingTheFirstDeparture();
    for (TestLoop loop : List.of(node, stalling)) {
      loop.timeout("T", 1);
      loop.immediate("I");
    }

    assertThat(node.run()).containsExactly("I", "T");
    assertThat(stalling.run()).containsExactly("T", "I");
  }

  @Test
  void aLatePoolJobLosesToALaterOne() {
    TestLoop slow =
        new TestLoop(
            new Timings() {
              private int waits;

              @Override
              public long lengthOf(long key, Variation source, WaitRange window) {
                return waits++ == 0 ? window.most() : window.least();
              }
            });
    slow.poolJob("first", 1);
    slow.poolJob("second", 1);

    assertThat(slow.run()).containsExactly("second", "first");
  }
}
