package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.promise.PromiseHistory;
import dev.looplanes.analysis.time.Blocker;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.why.Obstacle;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.narration.WhyAnswer.Line;
import dev.looplanes.narration.WhyAnswer.Role;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.TaskKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Words the answer to "why is this still waiting?". */
final class ObstacleWords {
  private final WhyNames names;
  private final Phrases words;
  private final int step;

  ObstacleWords(WhyNames names, int step) {
    this.names = names;
    this.words = names.words();
    this.step = step;
  }

  List<Line> answer(List<Obstacle> chain) {
    List<Line> lines = new ArrayList<>();
    for (Obstacle link : chain) {
      if (link instanceof Obstacle.Depends depends) {
        lines.add(link(of(depends), link, Lane.MICROTASK));
      } else if (link instanceof Obstacle.Gathers gathers) {
        lines.add(link(of(gathers), link, Lane.MICROTASK));
      } else if (link instanceof Obstacle.SettledBy by) {
        // A timer that only resolves a promise goes by that promise's name.
        if (!names.of(by.promise()).equals(names.of(by.settler()))) {
          lines.add(
              link(
                  words.say("waiting.settled-by", names.of(by.promise()), names.of(by.settler())),
                  link,
                  by.settler().task().lane()));
        }
      } else if (link instanceof Obstacle.ComesAfter after) {
        lines.add(link(of(after), link, after.later().task().lane()));
      } else if (link instanceof Obstacle.Stands stands) {
        lines.add(
            new Line(of(stands), link.step(), Role.CONCLUSION, stands.callback().task().lane()));
        fateOf(stands.callback())
            .ifPresent(fate -> lines.add(new Line(fate, link.step(), Role.REMARK, Lane.MAIN)));
      } else if (link instanceof Obstacle.DeadEnd end) {
        lines.add(new Line(of(end), link.step(), Role.CONCLUSION, Lane.MICROTASK));
      } else if (link instanceof Obstacle.Repeated repeated) {
        lines.add(names.skipped(repeated.step(), repeated.length(), repeated.count()));
      }
    }
    return lines;
  }

  private static Line link(Sentence sentence, Obstacle link, Lane lane) {
    return new Line(sentence, link.step(), Role.LINK, lane);
  }

  private Sentence of(Obstacle.Depends link) {
    Span code = link.code() != null ? link.code() : link.waiter().made().code();
    String key =
        switch (link.link()) {
          case AWAIT -> "waiting.awaits";
          case HANDLER, INPUT -> "waiting.handler";
          case LOCK -> "waiting.locked";
        };
    return words.say(key, names.of(link.waiter()), names.of(link.source()), names.lineOf(code));
  }

  private Sentence of(Obstacle.Gathers link) {
    PromiseHistory promise = link.promise();
    List<PromiseHistory> pending = link.pending();
    Sentence inputs =
        names.listed(pending.stream().limit(2).map(names::of).toList(), pending.size());
    String key =
        switch (promise.maker()) {
          case RACE -> pending.size() == 1 ? "waiting.needs" : "waiting.needs-one";
          case ANY -> pending.size() == 1 ? "waiting.needs" : "waiting.needs-one-fulfilled";
          default -> "waiting.needs";
        };
    return words.say(
        promise.hasAGapAt(step) ? "waiting.needs-at-least" : key, names.of(promise), inputs);
  }

  private Sentence of(Obstacle.ComesAfter link) {
    Sentence later = names.apartFrom(link.earlier(), link.later());
    Sentence earlier = names.apartFrom(link.later(), link.earlier());
    return link.between() == 0
        ? words.say("waiting.comes-after", later, earlier)
        : words.counted("waiting.comes-long-after", link.between(), later, earlier);
  }

  private Sentence of(Obstacle.Stands link) {
    Wait callback = link.callback();
    Sentence name = names.of(callback);
    Sentence awaited = names.awaitedBy(callback);
    String left = words.duration(link.left());
    return switch (link.stage()) {
      case BEHIND_THE_RUNTIME ->
          words.say("waiting.own-work", words.laneName(callback.task().lane()));
      case NOT_DUE -> words.say("waiting.not-due", name, awaited, left);
      case WAITS_FOR_A_THREAD ->
          words.say("waiting.for-a-thread", awaited, names.of(requireNonNull(link.job())), left);
      case ON_A_THREAD ->
          words.say(
              "waiting.on-a-thread",
              awaited,
              names.of(requireNonNull(link.job())),
              left,
              link.job().thread());
      case ON_ITS_WAY -> words.say("waiting.on-its-way", name, awaited, left);
      case WAITS_FOR_A_FRAME -> words.say("waiting.for-a-frame", name, left);
      case WAITS_FOR_IDLE -> words.say("waiting.for-idle", name);
      case RUNNING -> words.say("waiting.running", name);
      case READY -> ready(callback, link.ahead());
    };
  }

  private Sentence ready(Wait callback, List<Blocker> ahead) {
    Sentence name = names.of(callback);
    String lane = words.laneName(callback.task().lane());
    long now = Math.max(callback.readyAt(), names.waits().profile().timeOf(step));
    return names
        .behind(callback, now, ahead)
        .map(behind -> words.say("waiting.ready-behind", name, lane, behind))
        .orElseGet(
            () ->
                words.say(
                    callback.run() == null ? "waiting.ready" : "waiting.ready-next", name, lane));
  }

  /** Absent for one that runs. */
  Optional<Sentence> fateOf(Wait callback) {
    return switch (callback.fate()) {
      case RUNS, IS_PAINTED -> Optional.empty();
      case IS_CLEARED -> Optional.of(words.say("about.cleared"));
      case IS_REPLACED ->
          Optional.of(
              words.say(
                  callback.task().kind() == TaskKind.PAINT ? "about.replaced" : "about.restarted"));
      case NEVER_RUNS -> Optional.of(words.say("about.never"));
      case UNKNOWN -> Optional.of(words.say("about.unknown"));
    };
  }

  private Sentence of(Obstacle.DeadEnd end) {
    PromiseHistory promise = end.promise();
    String key =
        switch (end.kind()) {
          case NOTHING_SETTLES_IT ->
              promise.maker() == PromiseFact.Maker.CONSTRUCTOR
                      && promise.lockedAt() == PromiseHistory.NEVER
                  ? "waiting.never-resolved"
                  : "waiting.nothing-settles";
          case RUN_ENDS_FIRST -> "waiting.run-ends";
          case RING -> "waiting.ring";
          case RUNNING -> "waiting.running";
          case LEFT_OUT -> "waiting.left-out";
        };
    return words.say(key, names.of(promise), names.lineOf(promise.made().code()));
  }
}
