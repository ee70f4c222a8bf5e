package dev.looplanes.ui.console;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Output;
import dev.looplanes.ui.ask.AskViewModel;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The rows that the program has printed by the current step. */
public final class ConsoleViewModel {
  private static final int FEWEST_COLUMNS = 8;

  private final PlaybackViewModel playback;
  private final AskViewModel asking;
  private final ObservableValue<Topic.@Nullable OfLine> compared;
  private final ReadOnlyObjectWrapper<Page> page = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<List<Note>> notes = new ReadOnlyObjectWrapper<>(List.of());
  private final ReadOnlyObjectWrapper<@Nullable Exchange> lastExchange =
      new ReadOnlyObjectWrapper<>();
  private ConsoleRows rows = new ConsoleRows(List.of(), FEWEST_COLUMNS);
  private int columns = 80;

  /** The write that the user chose last, or -1. */
  private int chosen = -1;

  /** The first so many rows, at a step. Two pages are compared without reading their rows. */
  record Page(ConsoleRows rows, int size, int step) {}

  public ConsoleViewModel(PlaybackViewModel playback, AskViewModel asking) {
    this.asking = asking;
    this.compared = asking.comparedLines();
    this.playback = playback;
    playback
        .moment()
        .subscribe(
            (before, now) -> {
              boolean isNewRun = before == null || now == null || !now.isOfSameTrace(before);
              chosen = isNewRun ? -1 : chosen;
              update(isNewRun);
            });
    update(true);
  }

  /** The text of every row. */
  public List<String> lines() {
    Page now = page.get();
    return IntStream.range(0, now.size()).mapToObj(i -> now.rows().row(i).text()).toList();
  }

  /** All the output so far, exactly as it was written. */
  String text() {
    Moment now = playback.moment().get();
    return now == null
        ? ""
        : now.trace().outputs().subList(0, now.state().outputs()).stream()
            .map(Output::text)
            .collect(Collectors.joining());
  }

  ReadOnlyObjectProperty<Page> page() {
    return page.getReadOnlyProperty();
  }

  /** Those that hold by the current step. */
  ReadOnlyObjectProperty<List<Note>> notes() {
    return notes.getReadOnlyProperty();
  }

  /** The request from outside that has ended last by the current step. */
  ReadOnlyObjectProperty<@Nullable Exchange> lastExchange() {
    return lastExchange.getReadOnlyProperty();
  }

  Environment runtime() {
    Moment now = playback.moment().get();
    return now == null ? Environment.NODE : now.trace().runtime();
  }

  void wrapAt(int fitting) {
    int wanted = Math.max(FEWEST_COLUMNS, fitting);
    if (wanted != columns) {
      columns = wanted;
      update(true);
    }
  }

  /** Goes to the row's step, or stays and asks why it is before or after the one chosen last. */
  void choose(ConsoleRows.Row row, boolean compares) {
    int write = row.write();
    Moment now = playback.moment().get();
    if (compares && now != null) {
      asking.aboutOrderOf(
          chosen < 0 || chosen == write
              ? Topic.OfLine.of(now.trace(), write)
              : new Topic.OfLine(write, chosen));
    } else {
      playback.goTo(row.output().step());
      asking.aboutLine(write);
    }
    chosen = write;
  }

  ObservableValue<Topic.@Nullable OfLine> compared() {
    return compared;
  }

  private void update(boolean cutAgain) {
    Moment now = playback.moment().get();
    if (cutAgain) {
      rows = new ConsoleRows(now == null ? List.of() : now.trace().outputs(), columns);
      // Equal notes are worded anew for another runtime.
      notes.set(List.of());
    }
    notes.set(
        now == null
            ? List.of()
            : now.trace().notes().stream().filter(note -> note.step() <= now.index()).toList());
    lastExchange.set(
        now == null
            ? null
            : now.trace().exchanges().stream()
                .filter(exchange -> exchange.endedAt() <= now.state().at())
                .max(Comparator.comparingLong(Exchange::endedAt))
                .orElse(null));
    page.set(
        now == null
            ? new Page(rows, 0, 0)
            : new Page(rows, rows.rowsOf(now.state().outputs()), now.index()));
  }
}
