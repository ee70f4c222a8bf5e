package dev.looplanes.loop.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.loop.Clock;
import dev.looplanes.loop.LoopRig;
import dev.looplanes.loop.timing.Timings;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.recording.Purpose;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PageLoopTest {
  private static final class TestPage extends LoopRig {
    final PageLoop loop = new PageLoop(clock, recorder, this);

    TestPage() {
      super(Timings.USUAL);
    }

    @Override
    public PageLoop loop() {
      return loop;
    }

    void timeout(String name, long delay, Runnable... rest) {
      loop.timers().start(purpose(TaskKind.TIMEOUT, name), delay, null, noting(name, rest));
    }

    void task(String name, Priority priority, Runnable... rest) {
      Purpose purpose = purpose(TaskKind.POSTED_TASK, name);
      loop.tasks().add(purpose, priority, 0, Listeners.only(purpose, noting(name, rest)));
    }

    void frame(String name, Runnable... rest) {
      loop.frames()
          .request(purpose(TaskKind.FRAME_CALLBACK, name), time -> noting(name, rest).run());
    }

    void change(String thing, String label) {
      loop.frames().changed(thing, purpose(TaskKind.PAINT, label));
    }

    List<String> run() {
      loop.queues().drain();
      boolean hasWork = true;
      while (hasWork) {
        hasWork = loop.turn();
      }
      return ran;
    }

    List<Event.Painted> paints() {
      return recorder.steps().stream()
          .map(Step::event)
          .filter(Event.Painted.class::isInstance)
          .map(Event.Painted.class::cast)
          .toList();
    }
  }

  private final TestPage page = new TestPage();

  @Test
  void microtasksFollowEachTaskAndEachFrameCallback() {
    page.frame(
        "frame 1", () -> page.microtask("of frame 1"), () -> page.timeout("from the frame", 0));
    page.frame("frame 2");
    page.timeout("task 1", 0, () -> page.microtask("of task 1"));
    page.timeout("task 2", 0);

    assertThat(page.run())
        .containsExactly(
            "task 1", "of task 1", "task 2", "frame 1", "of frame 1", "frame 2", "from the frame");
  }

  @Test
  void aThrowEndsOnlyItsOwnTask() {
    page.timeout("first", 0, () -> page.microtask("its microtask"), LoopRig::fail);
    page.timeout("second", 0);

    assertThat(page.run()).containsExactly("first", "uncaught", "its microtask", "second");
  }

  @Test
  void aHigherPriorityGoesFirst() {
    page.task("background", Priority.BACKGROUND);
    page.timeout("timer", 0);
    page.task("continuation", Priority.USER_VISIBLE_CONTINUATION);
    page.task("input", Priority.INPUT);

    assertThat(page.run()).containsExactly("input", "continuation", "timer", "background");
  }

  @Test
  void theSeventhNestedTimerWaitsFourMilliseconds() {
    List<Long> millis = new ArrayList<>();
    nest(8, millis);
    page.run();

    assertThat(millis).containsExactly(0L, 0L, 0L, 0L, 0L, 0L, 4L, 8L);
  }

  private void nest(int left, List<Long> millis) {
    if (left > 0) {
      page.timeout(
          "nested",
          0,
          () -> millis.add(page.now() / Clock.MILLISECOND),
          () -> nest(left - 1, millis));
    }
  }

  @Test
  void aLongTaskDropsFramesAndOnlyItsLastChangeIsPainted() {
    page.timeout(
        "work",
        0,
        () -> page.change("status", "busy"),
        () -> page.busy(205),
        () -> page.change("status", "done"));
    page.run();

    assertThat(page.paints()).hasSize(1);
    assertThat(page.paints().get(0).dropped()).isEqualTo(11);
    assertThat(page.paints().get(0).changes().first())
        .extracting(Task::label)
        .containsExactly("done");
  }

  @Test
  void continuationsHoldAFrameBackForATenthOfASecondAtMost() {
    page.frame("frame");
    slice(5);

    assertThat(page.run()).containsExactly("slice", "slice", "slice", "frame", "slice", "slice");
  }

  private void slice(int left) {
    if (left > 0) {
      page.task(
          "slice", Priority.USER_VISIBLE_CONTINUATION, () -> page.busy(40), () -> slice(left - 1));
    }
  }

  @Test
  void aFrameThatIsCancelledIsNeverMade() {
    page.frame("frame");
    page.loop.frames().cancel(1);

    assertThat(page.run()).isEmpty();
    assertThat(page.paints()).isEmpty();
  }
}
