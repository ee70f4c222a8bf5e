package dev.looplanes.narration;

import dev.looplanes.analysis.edit.Change;
import dev.looplanes.analysis.edit.Change.Certainty;
import dev.looplanes.analysis.edit.Edit;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Task;
import java.util.List;

/** Says what differs between the runs before and after an edit. It names no cause. */
final class EditWords {
  private final Narrator narrator;
  private final Phrases words;
  private final Edit edit;

  EditWords(Narrator narrator, Edit edit) {
    this.narrator = narrator;
    this.words = narrator.phrases();
    this.edit = edit;
  }

  String lead() {
    if (edit.changesTheRun()) {
      return words.text("edit.lead");
    }
    return words.text(edit.isOnlyARace() ? "parting.lead.chance" : "parting.lead.none");
  }

  /** One on time and one on order, or whichever of them there is. */
  Sentence sentence() {
    Change order = edit.inOrder();
    List<Change.InTime> times = edit.times();
    if (times.isEmpty()) {
      return order == null ? nothing() : inOrder(order);
    }
    Sentence first = inTime(times.get(0), true);
    Sentence time =
        ofTheseRuns(
            times.size() == 1 ? first : words.say("edit.and", first, inTime(times.get(1), false)));
    return order == null ? time : words.say("edit.both", time, words.capitalised(inOrder(order)));
  }

  /** Ends the clause, with a warning if other runs could make it false. */
  private Sentence ofTheseRuns(Sentence clause) {
    return words.say(edit.varies() ? "edit.these-runs" : "edit.every-run", clause);
  }

  private Sentence nothing() {
    Ending ending = edit.after().ending();
    if (ending instanceof Ending.InvalidSyntax) {
      return words.say("edit.neither-runs");
    }
    if (ending.isCutShort() || edit.hasGaps()) {
      return words.say("edit.nothing-so-far");
    }
    return ofTheseRuns(words.say("edit.nothing"));
  }

  /** Only the first of a sentence spells out which time is which. */
  private Sentence inTime(Change.InTime change, boolean isFirst) {
    if (change instanceof Change.Latency latency) {
      return latency(latency, isFirst);
    }
    if (change instanceof Change.Lateness timer) {
      Sentence late =
          words.say(
              isFirst ? "edit.late" : "edit.late-too",
              nameOf(timer),
              lateBy(timer.before(), timer),
              lateBy(timer.after(), timer));
      return timer.repeats() && edit.hasGaps() ? words.say("edit.as-recorded", late) : late;
    }
    return words.say(
        "edit.length", words.duration(change.before()), words.duration(change.after()));
  }

  private Sentence lateBy(long nanos, Change.Lateness timer) {
    return nanos < Narrator.NOTICEABLY_LATE
        ? words.say("edit.on-time")
        : words.say(timer.repeats() ? "time.most-late" : "time.late", words.duration(nanos));
  }

  private Sentence latency(Change.Latency change, boolean isFirst) {
    if (change.before() == Change.Latency.NEVER) {
      return words.say("edit.answered", change.request(), words.duration(change.after()));
    }
    if (change.after() == Change.Latency.NEVER) {
      return words.say("edit.unanswered", change.request(), words.duration(change.before()));
    }
    String key =
        isFirst
            ? change.repeats() ? "edit.worst-latency" : "edit.latency"
            : change.repeats() ? "edit.worst-latency-too" : "edit.latency-too";
    return words.say(
        key, change.request(), words.duration(change.before()), words.duration(change.after()));
  }

  private Sentence nameOf(Change.Lateness timer) {
    return timer.earlier().label().equals(timer.later().label())
        ? nameOf(timer.later())
        : words.say("edit.timer", timer.later().line());
  }

  private Sentence nameOf(Task later) {
    return narrator.names(edit.after().trace()).code(later);
  }

  private Sentence inOrder(Change change) {
    if (change instanceof Change.Reordered lines) {
      return words.say(keyOf(lines), quoted(lines.wasFirst()), quoted(lines.isFirst()));
    }
    if (change instanceof Change.OrderCount orders) {
      return orders.after() == 1 ? words.say("edit.race-gone") : words.say("edit.race-new");
    }
    if (change instanceof Change.SameRace) {
      return words.say("edit.same-race");
    }
    if (change instanceof Change.SilentlyReordered tasks) {
      return words.say("edit.silent", nameOf(tasks.wasFirst()), nameOf(tasks.isFirst()));
    }
    if (change instanceof Change.OtherStatus status) {
      return ofTheseRuns(
          words.say("edit.status", status.request(), status.before(), status.after()));
    }
    if (change instanceof Change.OnlyPrinted only) {
      return ofTheseRuns(
          words.say(only.isBefore() ? "edit.only-before" : "edit.only-after", quoted(only.line())));
    }
    if (change instanceof Change.Reworded line) {
      Sentence both = words.say("edit.reworded", quoted(line.before()), quoted(line.after()));
      return line.mayVary() ? words.say("edit.values-vary", both) : ofTheseRuns(both);
    }
    return ofTheseRuns(
        words.say("edit.endings", of(edit.before().ending()), of(edit.after().ending())));
  }

  private static String keyOf(Change.Reordered lines) {
    if (lines.after() == Certainty.RACE) {
      return switch (lines.before()) {
        case FIXED -> "edit.now-race";
        case RACE -> "edit.always-race";
        case UNKNOWN -> "edit.perhaps-race";
      };
    }
    if (lines.after() == Certainty.UNKNOWN || lines.before() == Certainty.UNKNOWN) {
      return "edit.perhaps-race";
    }
    return lines.before() == Certainty.RACE ? "edit.raced" : "edit.reordered";
  }

  private Sentence quoted(Change.PrintedLine line) {
    Sentence text = Sentence.code(line.text().strip());
    return line.rank() == 0 ? text : words.say("edit.ranked", text, line.rank());
  }

  private Sentence of(Ending ending) {
    if (ending instanceof Ending.InvalidSyntax) {
      return words.say("edit.ends.invalid");
    }
    if (ending instanceof Ending.Crashed crash) {
      return words.say("edit.ends.thrown", crash.error());
    }
    if (ending instanceof Ending.LimitReached stop && stop.limit() == Limit.WAITING_FOREVER) {
      return words.say("edit.ends.waiting");
    }
    if (ending.isCutShort()) {
      return words.say("edit.ends.stopped");
    }
    return ending.status() == 0
        ? words.say("edit.ends.normally")
        : words.say("edit.ends.status", ending.status());
  }
}
