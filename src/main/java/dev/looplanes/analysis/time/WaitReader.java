package dev.looplanes.analysis.time;

import dev.looplanes.trace.Event;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import java.util.*;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects the {@link Wait}s of a run. */
final class WaitReader {
  private final List<Step> steps;
  private final Profile profile;
  private final List<Wait> waits = new ArrayList<>();

  /** By step, when the frame that is painted next was due, unless a fold lies between. */
  private final NavigableMap<Integer, OptionalLong> framesDue = new TreeMap<>();

  WaitReader(List<Step> steps, Profile profile) {
    this.steps = steps;
    this.profile = profile;
  }

  List<Wait> read() {
    for (int step = 0; step < steps.size(); step++) {
      Event event = steps.get(step).event();
      if (event instanceof Event.Painted paint) {
        framesDue.put(step, OptionalLong.of(profile.timeOf(step) - paint.late()));
      } else if (event instanceof Event.Folded fold && !fold.cycle().isEmpty()) {
        framesDue.put(step, OptionalLong.empty());
      }
    }
    Set<Long> started = new HashSet<>();
    for (ThreadUse use : profile.uses()) {
      if (use instanceof ThreadUse.Callback run
          && started.add(run.task().id())
          && !run.task().kind().isEntry()) {
        add(run.task(), run.step(), run);
      }
    }
    for (int step = 0; step < steps.size(); step++) {
      if (steps.get(step).event() instanceof Event.Cleared cleared) {
        // An interval can clear itself while it runs.
        if (!started.contains(cleared.task().id())) {
          add(cleared.task(), step, null);
        }
      } else if (steps.get(step).event() instanceof Event.Ended) {
        for (Listing<Task> lane : steps.get(step).state().backlog().lanes().values()) {
          for (Task task : lane.first()) {
            add(task, step, null);
          }
        }
      }
    }
    waits.sort(Comparator.comparingLong(wait -> wait.task().id()));
    return waits;
  }

  private void add(Task task, int step, ThreadUse.@Nullable Callback run) {
    if (task.lane().role() != Lane.Role.NO_QUEUE && task.lane() != Lane.RENDERING) {
      long endsAt = run == null ? profile.timeOf(step) : run.from();
      waits.add(new Wait(task, Math.min(endsAt, readyAt(task, step)), endsAt, step, run));
    }
  }

  private long readyAt(Task task, int step) {
    if (task.lane() == Lane.ANIMATION_FRAMES) {
      Map.Entry<Integer, OptionalLong> frame = framesDue.ceilingEntry(step);
      return frame == null
          ? Long.MAX_VALUE
          : Math.max(task.readyAt(), frame.getValue().orElse(Long.MAX_VALUE));
    }
    // It asked to run when nothing else does, so only its timeout can make it late.
    return task.kind() == TaskKind.IDLE_CALLBACK && task.timing() == null
        ? Long.MAX_VALUE
        : task.readyAt();
  }
}
