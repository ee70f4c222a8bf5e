package dev.looplanes.analysis;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trigger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Steps over calls and out of them, either way. A call is known by its height on the stack. */
final class CallSteps {
  private final List<Step> steps;
  private final int last;

  CallSteps(List<Step> steps) {
    this.steps = steps;
    this.last = steps.size() - 1;
  }

  /** To the call's next statement, to where it resumes after an {@code await}, or to its end. */
  int over(int from) {
    Event.Parked here = pauseAt(from);
    if (here != null) {
      return resumptionOf(here.function(), from);
    }
    int level = levelOf(from);
    for (int index = from + 1; index < last; index++) {
      if (level == 0 ? heightAt(index) > 0 : isAStopOf(level, index)) {
        return index;
      }
      if (heightAt(index) < level) {
        Event.Parked pause = pauseAt(index);
        return pause != null && steps.get(index).statements().isEmpty()
            ? resumptionOf(pause.function(), index)
            : index;
      }
    }
    return last;
  }

  /**
   * To the call's statement before, even from the far side of an {@code await}, or to its start.
   */
  int overBack(int from) {
    ParkedFunction resumed = resumedAt(from);
    if (resumed != null) {
      int pause = pauseOf(resumed, from);
      return pauseAt(pause) != null && steps.get(pause).statements().isEmpty()
          ? overBack(pause)
          : pause;
    }
    int level = from > 0 && isAnExit(from) ? heightAt(from - 1) : levelOf(from);
    for (int index = from - 1; index > 0; index--) {
      if (level == 0 ? heightAt(index) > 0 : isAStopOf(level, index) || heightAt(index) < level) {
        return index;
      }
    }
    return 0;
  }

  /** To where the call on top leaves the stack. */
  int out(int from) {
    int level = heightAt(from);
    int index = from + 1;
    while (index < last && (level == 0 ? heightAt(index) == 0 : heightAt(index) >= level)) {
      index++;
    }
    return Math.min(index, last);
  }

  /** To where the call on top came onto the stack; from there, to where its caller did. */
  int outBack(int from) {
    int index = Math.max(from - 1, 0);
    int level = isAnEntry(from) ? levelOf(from) : heightAt(from);
    while (index > 0 && !(isAnEntry(index) && (level == 0 || heightAt(index) <= level))) {
      index--;
    }
    return index;
  }

  private boolean isAStopOf(int level, int index) {
    Step step = steps.get(index);
    if (heightAt(index) == level && (isAnEntry(index) || step.event() instanceof Event.Folded)) {
      return true;
    }
    return !step.statements().isEmpty() && !isAnExit(index) && levelOf(index) == level;
  }

  private boolean isAnEntry(int index) {
    Event event = steps.get(index).event();
    return event instanceof Event.Called || (event instanceof Event.Started && heightAt(index) > 0);
  }

  /** The statements of such a step belong to a call that is gone from its stack. */
  private boolean isAnExit(int index) {
    Event event = steps.get(index).event();
    return event instanceof Event.Returned
        || event instanceof Event.Parked
        || event instanceof Event.Finished;
  }

  /** Of the program's top frame. */
  private int heightAt(int index) {
    return heightBelow(steps.get(index).state().stack(), 0);
  }

  /** The height of the call whose line is marked, which as a function is called is its caller. */
  private int levelOf(int index) {
    Step step = steps.get(index);
    Listing<StackFrame> stack = step.state().stack();
    return step.event() instanceof Event.Called && stack.total() > 1
        ? heightBelow(stack, 1)
        : heightAt(index);
  }

  private static int heightBelow(Listing<StackFrame> stack, int skipped) {
    boolean isBuiltIn = stack.total() > skipped && stack.first().get(skipped).builtIn();
    return stack.total() - skipped - (isBuiltIn ? 1 : 0);
  }

  private Event.@Nullable Parked pauseAt(int index) {
    return steps.get(index).pause();
  }

  private @Nullable ParkedFunction resumedAt(int index) {
    return steps.get(index).event() instanceof Event.Started started
            && started.task().trigger() instanceof Trigger.Await await
        ? await.function()
        : null;
  }

  private int resumptionOf(ParkedFunction function, int from) {
    Span code = requireNonNull(pauseAt(from)).frame().span();
    for (int index = from + 1; index < last; index++) {
      ParkedFunction resumed = resumedAt(index);
      if ((resumed != null && resumed.id() == function.id())
          || mayResumeIn(index, function, code)) {
        return index;
      }
    }
    return last;
  }

  /** A fold does not say which calls it resumes, only whose code ran and who still waits. */
  private boolean mayResumeIn(int index, ParkedFunction function, Span code) {
    Step step = steps.get(index);
    return step.event() instanceof Event.Folded fold
        && !fold.cycle().isEmpty()
        && step.state().parked().first().stream()
            .noneMatch(
                other -> other.id() == function.id() && other.promise() == function.promise())
        && (fold.cycle().stream().anyMatch(task -> code.equals(task.code()))
            || fold.visits().stream().anyMatch(held -> isWithin(held.statement(), code)));
  }

  private int pauseOf(ParkedFunction function, int from) {
    int fold = 0;
    for (int index = from - 1; index > 0; index--) {
      Event.Parked pause = pauseAt(index);
      if (pause != null && pause.function().id() == function.id()) {
        return pause.function().promise() == function.promise() || fold == 0 ? index : fold;
      }
      if (fold == 0
          && steps.get(index).event() instanceof Event.Folded folded
          && folded.visits().stream().anyMatch(held -> isAt(held.statement(), function.await()))) {
        fold = index;
      }
    }
    return fold;
  }

  private static boolean isAt(Span statement, Span await) {
    return isWithin(await, statement) || statement.line() == await.line();
  }

  private static boolean isWithin(Span inner, Span outer) {
    return inner.start() >= outer.start() && inner.end() <= outer.end();
  }
}
