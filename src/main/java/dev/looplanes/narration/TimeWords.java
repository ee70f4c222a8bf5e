package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.time.Blocker;
import dev.looplanes.analysis.time.Wait;
import dev.looplanes.analysis.why.Inquiry;
import dev.looplanes.analysis.why.TimeSplit;
import dev.looplanes.analysis.why.TimeSplit.Part;
import dev.looplanes.analysis.why.TimeSplit.Use;
import dev.looplanes.narration.WhyAnswer.Line;
import dev.looplanes.narration.WhyAnswer.Role;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trigger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Words the answer to "why did it take so long?". */
final class TimeWords {
  private final WhyNames names;
  private final Phrases words;

  TimeWords(WhyNames names) {
    this.names = names;
    this.words = names.words();
  }

  WhyAnswer answer(Inquiry inquiry) {
    TimeSplit split = inquiry.timeSplit();
    Wait callback = inquiry.callback().orElseThrow();
    String whole = words.duration(split.to() - split.from());
    Sentence sum =
        inquiry
            .promise()
            .map(promise -> words.say("split.of-promise", names.of(promise), whole))
            .or(() -> inquiry.line().map(line -> words.say("split.of-line", names.of(line), whole)))
            .orElseGet(
                () ->
                    words.say(
                        callback.run() == null ? "split.of-unrun" : "split.of-callback",
                        names.of(callback),
                        whole));
    List<Line> lines = new ArrayList<>();
    lines.add(new Line(sum, split.step(), Role.CONCLUSION, callback.task().lane(), whole, null));
    String request =
        inquiry.waits().chainTo(callback).get(0).task().trigger()
                instanceof Trigger.OutsideCall call
            ? call.request()
            : null;
    for (Part part : split.parts()) {
      lines.add(
          new Line(
              of(part, split, request),
              part.step(),
              Role.LINK,
              Lane.MAIN,
              words.duration(part.nanos()),
              part.use()));
    }
    return new WhyAnswer(lines, split);
  }

  /** The request is the one from outside that began it all, if one did. */
  private Sentence of(Part part, TimeSplit split, @Nullable String request) {
    Wait link = part.link();
    Blocker blocker = part.blocker();
    if (link == null && blocker == null) {
      return ofTheRest(part.use(), part.nanos() < split.nanosOf(part.use()));
    }
    Sentence what =
        blocker != null
            ? words.say(
                request == null ? "split.blocked" : "split.request-blocked",
                names.of(blocker, part.hotspot()),
                request == null ? "" : request)
            : switch (part.use()) {
              case RUNNING -> words.say("split.running", names.of(requireNonNull(link)));
              case QUEUEING -> words.say("split.pool-queue", names.awaitedBy(requireNonNull(link)));
              default -> sleeping(requireNonNull(link));
            };
    return part.times() > 1 && (blocker == null || !blocker.isFolded())
        ? words.say("split.times", what, part.times())
        : words.say("split.once", what);
  }

  private Sentence sleeping(Wait link) {
    if (link.task().trigger() instanceof Trigger.OutsideCall call) {
      return words.say("split.before-request", call.request());
    }
    return words.say(
        names.waits().poolJobOf(link.task()).isPresent() ? "split.in-the-pool" : "split.sleeping",
        names.awaitedBy(link));
  }

  private Sentence ofTheRest(Use use, boolean hasOthers) {
    return words.say(
        switch (use) {
          case SLEEPING -> hasOthers ? "split.more-sleeping" : "split.some-sleeping";
          case QUEUEING -> "split.queueing";
          case BLOCKED -> hasOthers ? "split.more-blocked" : "split.some-blocked";
          case RUNNING -> "split.more-running";
          case UNKNOWN -> "split.unknown";
        });
  }
}
