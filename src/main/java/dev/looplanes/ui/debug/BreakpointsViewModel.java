package dev.looplanes.ui.debug;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.trace.Visits;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.editor.Breakpoints;
import dev.looplanes.ui.editor.EditorViewModel;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sets breakpoints, stops play at them, and goes to the next or the previous hit. */
public final class BreakpointsViewModel {
  private record Known(Moment of, Map<String, Set<Integer>> lines, BreakingStatements statements) {}

  private final EditorViewModel editor;
  private final PlaybackViewModel playback;
  private final FoldsViewModel folds;
  private final Notices notices;
  private final Words words;
  private @Nullable Known known;

  public BreakpointsViewModel(
      EditorViewModel editor,
      PlaybackViewModel playback,
      FoldsViewModel folds,
      Notices notices,
      Words words) {
    this.editor = editor;
    this.playback = playback;
    this.folds = folds;
    this.notices = notices;
    this.words = words;
    playback.onPlayed(this::played);
  }

  /**
   * In the file that is showing. A new one moves to the statement that it will stop at, if that is
   * known.
   */
  public void toggle(int line) {
    Moment now = playback.moment().get();
    Breakpoints breakpoints = editor.breakpoints();
    breakpoints.toggle(
        now == null || breakpoints.lines().get().contains(line)
            ? line
            : editor
                .shownSourceIn(now.trace())
                .map(file -> BreakingStatements.lineFor(now.trace(), file, line))
                .orElse(line));
  }

  private BreakingStatements breaking(Moment now) {
    Map<String, Set<Integer>> lines = editor.breakpointsIn(now.trace());
    if (known == null || !known.of.isOfSameTrace(now) || !known.lines.equals(lines)) {
      known = new Known(now, lines, new BreakingStatements(now.trace(), lines));
    }
    return known.statements;
  }

  private void played(Moment now) {
    if (breaking(now).stopAt(now.step())) {
      playback.pause();
      enter(now);
    }
  }

  void next() {
    Moment now = playback.moment().get();
    if (now == null) {
      return;
    }
    BreakingStatements statements = breaking(now);
    // The hits within a fold at the cursor have not been seen yet.
    int from = statements.within(now.step()).isEmpty() ? now.index() + 1 : now.index();
    OptionalInt hit =
        IntStream.range(from, now.trace().steps().size())
            .filter(index -> statements.stopAt(now.trace().steps().get(index)))
            .findFirst();
    if (hit.isEmpty()) {
      tellOfNone(now, "debug.noneAhead");
    } else if (playback.goTowards(hit.getAsInt())) {
      enter(new Moment(now.trace(), hit.getAsInt()));
    }
  }

  /** The cursor has come forward to a hit, or to a fold that holds some. */
  private void enter(Moment hit) {
    List<Visits> held = breaking(hit).within(hit.step());
    if (held.isEmpty()) {
      announce();
    } else {
      openAt(hit, List.of(new Unfolding.AtVisit(held.get(0).statement(), held.get(0).first())));
    }
  }

  void previous() {
    Moment now = playback.moment().get();
    if (now == null) {
      return;
    }
    BreakingStatements statements = breaking(now);
    // As going forward, a fold at the cursor is entered.
    for (int index = now.index(); index >= 0; index--) {
      Step step = now.trace().steps().get(index);
      List<Visits> held = statements.within(step);
      if (!held.isEmpty()) {
        playback.goTo(index);
        openAt(
            now,
            held.stream().map(one -> new Unfolding.AtVisit(one.statement(), one.last())).toList());
        return;
      }
      if (index < now.index() && statements.stopAt(step)) {
        playback.goTo(index);
        announce();
        return;
      }
    }
    tellOfNone(now, "debug.noneBehind");
  }

  private void openAt(Moment now, List<Unfolding.AtVisit> visits) {
    BreakingStatements statements = breaking(now);
    folds.openAt(visits, step -> statements.at(step).isPresent(), this::announce);
  }

  /** Says why the cursor has stopped, and marks the statement, which may share its step. */
  private void announce() {
    Moment now = requireNonNull(playback.moment().get());
    if (playback.aside().getValue() != null) {
      return;
    }
    breaking(now)
        .at(now.step())
        .ifPresent(
            statement ->
                playback.say(
                    new Explanation(
                        words.get("debug.breakpoint"),
                        words.get("reason.count", now.index() + 1, now.trace().steps().size()),
                        words.narrator().reason(now.trace(), now.index()),
                        now.lane(),
                        isOnItsLine(now.step().span(), statement) ? null : statement,
                        "")));
  }

  private static boolean isOnItsLine(@Nullable Span marked, Span statement) {
    return marked != null
        && marked.line() == statement.line()
        && marked.file().equals(statement.file());
  }

  private void tellOfNone(Moment now, String key) {
    playback.pause();
    notices.tell(words.get(breaking(now).isEmpty() ? "debug.noneSet" : key));
  }
}
