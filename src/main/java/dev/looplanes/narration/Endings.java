package dev.looplanes.narration;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Hint;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.ParkedFunction;
import java.util.List;
import java.util.Objects;

/** Why a run ended. */
final class Endings implements Ending.Visitor<Sentence> {
  private final Names names;
  private final Phrases words;
  private final Moment now;

  Endings(Names names, Moment now) {
    this.names = names;
    this.words = names.words();
    this.now = now;
  }

  static Sentence hint(Phrases words, Hint hint) {
    // A backtick in a message would open code.
    String subject = hint.kind() == Hint.Kind.MARKDOWN_FENCE ? "```" : hint.subject();
    return words.say(Phrases.key("hint", hint.kind()), subject);
  }

  /** With the hint, which for a syntax error says all that V8's message would and more. */
  Sentence inFull(Ending ending) {
    Hint hint = ending.hint();
    if (hint != null) {
      // A third sentence would leave no room for the error's own words.
      return withHint(ending, hint);
    }
    Sentence sentence = ending.accept(this);
    return new RequestWords(words)
        .firstFailure(now.trace().exchanges())
        .map(failure -> words.say("ending.with-hint", sentence, failure))
        .orElse(sentence);
  }

  private Sentence withHint(Ending ending, Hint hint) {
    return ending instanceof Ending.InvalidSyntax invalid
        ? words.say("ending.syntax", names.lineOf(invalid.span()), hint(words, hint))
        : words.say("ending.with-hint", ending.accept(this), words.capitalised(hint(words, hint)));
  }

  private String where(Ending ending) {
    Span span = ending.span();
    return span == null ? "" : " " + words.text("ending.on-line", names.lineOf(span));
  }

  @Override
  public Sentence visit(Ending.RanDry ending) {
    if (ending.abandoned() > 0) {
      return words.counted("ending.abandoned", ending.abandoned(), ending.status());
    }
    List<ParkedFunction> parked = now.state().parked().first();
    return parked.isEmpty()
        ? words.say("ending.ran-dry", ending.status())
        : words.say("ending.still-parked", ending.status(), names.of(parked.get(0)));
  }

  @Override
  public Sentence visit(Ending.Served ending) {
    List<Exchange> all = now.trace().exchanges();
    long answered = all.stream().filter(Exchange::isAnswered).count();
    String alive = words.aliveInProse(now.state().backlog().alive());
    return answered == all.size()
        ? words.counted("ending.served", answered, alive)
        : words.say("ending.served-some", answered, all.size(), alive);
  }

  @Override
  public Sentence visit(Ending.ExitCalled ending) {
    int waiting = now.state().backlog().lanes().values().stream().mapToInt(Listing::total).sum();
    return waiting == 0
        ? words.say("ending.exit", where(ending), ending.status())
        : words.counted("ending.exit-dropping", waiting, where(ending), ending.status());
  }

  @Override
  public Sentence visit(Ending.Killed ending) {
    return words.say("ending.killed", ending.signal(), ending.status());
  }

  @Override
  public Sentence visit(Ending.Crashed ending) {
    return words.say(
        ending.byRejection() ? "ending.rejection" : "ending.exception",
        ending.error(),
        where(ending),
        ending.status());
  }

  @Override
  public Sentence visit(Ending.UnsettledAwait ending) {
    return words.say("ending.unsettled-await", where(ending), ending.status());
  }

  @Override
  public Sentence visit(Ending.InvalidSyntax ending) {
    Sentence problem =
        ending.hint() != null
            ? hint(words, ending.hint())
            : PlainSyntax.explain(
                words, ending.message(), now.trace().source().textOf(ending.span()));
    return words.say("ending.syntax", ending.span().line(), problem);
  }

  @Override
  public Sentence visit(Ending.Unsupported ending) {
    return words.say("ending.unsupported", ending.feature(), where(ending));
  }

  @Override
  public Sentence visit(Ending.LimitReached ending) {
    Lane queue = ending.neverEmptied();
    if (queue != null && (ending.limit() == Limit.WORK || ending.limit() == Limit.OUTPUT)) {
      String name = words.text(Phrases.key("lane.tag", queue));
      return ending.starved() == 0
          ? words.say("ending.never-emptied", name)
          : words.counted("ending.starved", ending.starved(), name);
    }
    if (ending.limit() == Limit.WORK
        && now.previous().event() instanceof Event.Folded
        && now.state().iteration() > now.previous().previous().state().iteration() + 1) {
      return words.say("ending.kept-turning", now.state().iteration());
    }
    if (ending.limit() == Limit.ENDLESS_INTERVAL
        && now.firstIn(Lane.ANIMATION_FRAMES)
            .filter(task -> Objects.equals(task.origin(), ending.span()))
            .isPresent()) {
      return words.say("ending.endless-frames", ending.amount(), where(ending));
    }
    if (ending.limit() == Limit.WORK && ending.starved() > 0) {
      return words.counted("ending.blocked", ending.starved(), where(ending));
    }
    return words.say(
        Phrases.key("limit", ending.limit()),
        ending.amount(),
        where(ending),
        words.aliveInProse(now.state().backlog().alive()));
  }

  @Override
  public Sentence visit(Ending.Cancelled ending) {
    return words.say("ending.cancelled");
  }
}
