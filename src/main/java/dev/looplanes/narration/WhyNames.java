package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.time.Blocker;
import dev.looplanes.analysis.time.Hotspot;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.time.Waits;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.CallbackRun;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.PoolJob;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.TaskKind;
import dev.looplanes.trace.Trigger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the answers call callbacks, printed lines and whatever holds the thread. */
final class WhyNames {
  private static final int MOST_NAMED = 2;
  private static final int LONGEST_LINE = 40;

  /** What accounts for this share of a time is spoken of as all of it. */
  private static final double NEARLY_ALL = 0.9;

  private final Names names;
  private final Phrases words;
  private final Waits waits;

  WhyNames(Names names, Waits waits) {
    this.names = names;
    this.words = names.words();
    this.waits = waits;
  }

  Phrases words() {
    return words;
  }

  Waits waits() {
    return waits;
  }

  /** The runtime's own functions are never named, since the program has none of those names. */
  Sentence of(Wait callback) {
    return callback.isHidden() ? words.say("why.own-callback") : names.code(callback.task());
  }

  /** With its number, if the other goes by the same name. */
  Sentence apartFrom(Wait other, Wait callback) {
    Sentence name = of(callback);
    CallbackRun run = callback.run();
    return run != null && run.number() > 0 && name.equals(of(other))
        ? words.say("why.numbered", name, run.number())
        : name;
  }

  Sentence of(PromiseHistory promise) {
    return promise.maker() == PromiseFact.Maker.MODULE
        ? names.codeOfModule(promise.made().label())
        : Sentence.code(names.of(promise));
  }

  String lineOf(@Nullable Span span) {
    return names.lineOf(span);
  }

  Optional<Sentence> ofPromise(int id) {
    return names.promises().of(id).map(this::of);
  }

  Sentence of(PoolJob job) {
    return Sentence.code(names.of(job));
  }

  Sentence of(Output line) {
    String text = line.plain().strip();
    return text.isEmpty()
        ? words.say("why.blank-line")
        : Sentence.code(SentenceLength.oneLine(text, LONGEST_LINE));
  }

  /** The timer, the job or the reply that a callback has to wait for. */
  Sentence awaitedBy(Wait callback) {
    Task task = callback.task();
    Task.Timing timing = task.timing();
    if (timing != null && task.kind() != TaskKind.IO) {
      return callback.isHidden() || task.line() == 0
          ? words.say("why.own-timer", timing.delayMillis())
          : words.say("why.timer", timing.delayMillis(), names.lineOf(task.place()));
    }
    if (task.lane() == Lane.ANIMATION_FRAMES || task.lane() == Lane.RENDERING) {
      return words.say("why.frame");
    }
    if (task.lane() == Lane.IDLE) {
      return words.say("why.idle-time");
    }
    Trigger trigger = task.trigger();
    if (trigger instanceof Trigger.Api && task.line() > 0) {
      return words.say("why.call", trigger.name(), names.lineOf(task.place()));
    }
    if (trigger instanceof Trigger.Message) {
      return words.say("why.message", trigger.name());
    }
    return trigger.name().isEmpty() ? of(callback) : Sentence.code(trigger.name());
  }

  Sentence of(Blocker blocker, @Nullable Hotspot hotspot) {
    if (blocker.isRuntimes()) {
      return words.say("why.own-work");
    }
    List<Sentence> all = blocker.callbacks().stream().map(names::code).distinct().toList();
    Sentence name = listed(all, all.size());
    if (blocker.isFolded()) {
      return words.say("why.folded", name);
    }
    if (hotspot != null) {
      return words.say("why.function-in", names.of(requireNonNull(hotspot.function())), name);
    }
    return blocker.runs() > 1
        ? words.say(blocker.isMixed() ? "why.runs-such-as" : "why.runs-of", name, blocker.runs())
        : name;
  }

  /** Such as "behind a and b", for a callback that is ready from the given time. */
  Optional<Sentence> behind(Wait callback, long from, List<Blocker> blockers) {
    long delay = callback.endsAt() - from;
    Blocker chief =
        Blocker.chiefOf(blockers, delay)
            .filter(one -> one.nanos() >= Blocker.NOTICEABLE)
            .orElse(null);
    if (chief != null) {
      Hotspot hotspot =
          waits
              .hotspotOf(chief, from, callback.endsAt())
              .filter(inner -> 2 * inner.nanos() > delay)
              .orElse(null);
      boolean isAll = (hotspot == null ? chief.nanos() : hotspot.nanos()) >= NEARLY_ALL * delay;
      return Optional.of(
          words.say(isAll ? "about.behind" : "about.mostly-behind", of(chief, hotspot)));
    }
    // Those that are long enough to matter come first, and the rest stay in the order of their
    // turns.
    List<Blocker> known =
        blockers.stream()
            .filter(one -> !one.isRuntimes())
            .sorted(
                Comparator.comparingLong(
                    one -> one.nanos() < Blocker.NOTICEABLE ? 0 : -one.nanos()))
            .toList();
    if (known.isEmpty()) {
      return blockers.isEmpty()
          ? Optional.empty()
          : Optional.of(words.say("about.behind", words.say("why.own-work")));
    }
    List<Sentence> first = known.stream().limit(MOST_NAMED).map(one -> of(one, null)).toList();
    long others = known.stream().skip(MOST_NAMED).mapToLong(one -> Math.max(one.runs(), 1)).sum();
    return Optional.of(words.say("about.behind", listed(first, first.size() + others)));
  }

  /** The first two by name, and the rest by their count. */
  Sentence listed(List<Sentence> first, long total) {
    List<Sentence> parts = new ArrayList<>(first.subList(0, Math.min(first.size(), MOST_NAMED)));
    if (total > parts.size()) {
      parts.add(words.counted("about.others", total - parts.size()));
    }
    return switch (parts.size()) {
      case 1 -> parts.get(0);
      case 2 -> words.say("alive.and", parts.toArray());
      default -> words.say("about.three", parts.toArray());
    };
  }

  WhyAnswer.Line skipped(int step, int length, int count) {
    Sentence sentence =
        length == 0
            ? words.say("why.more-links", count)
            : length == 1
                ? words.say("why.repeats", count)
                : words.say("why.these-repeat", count, length);
    return new WhyAnswer.Line(sentence, step, WhyAnswer.Role.REMARK, Lane.MAIN);
  }
}
