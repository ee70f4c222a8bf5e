package dev.looplanes.ui.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Moment;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;

class LanesViewModelTest {
  private static List<Board> boards(String program) {
    Trace trace = new Simulation().run(new Source("main.js", program), Settings.DEFAULT);
    ObjectProperty<Moment> moment = new SimpleObjectProperty<>();
    LanesViewModel lanes = new LanesViewModel(moment, new Words(Locale.ENGLISH));
    List<Board> boards = new ArrayList<>();
    for (int step = 0; step < trace.steps().size(); step++) {
      moment.set(new Moment(trace, step));
      boards.add(lanes.board());
    }
    return boards;
  }

  private static List<Chip> everIn(List<Board> boards, Function<Board, Shelf> shelf) {
    return boards.stream()
        .flatMap(board -> shelf.apply(board).chips().stream())
        .distinct()
        .toList();
  }

  @Test
  void aTimerCountsDownFallsDueAndKeepsItsKeyOnTheStack() {
    List<Board> boards = boards("setTimeout(function ring() {}, 100);");
    List<Chip> waiting = everIn(boards, board -> board.lanes().get(Lane.TIMERS));
    Chip first = waiting.get(0);
    Chip last = waiting.get(waiting.size() - 1);
    assertThat(first.look()).isEqualTo(Chip.Look.WAITING);
    assertThat(first.badge()).startsWith("due in");
    assertThat(last.look()).isEqualTo(Chip.Look.READY);
    assertThat(last.badge()).isEqualTo("due");
    assertThat(everIn(boards, Board::stack))
        .anyMatch(chip -> chip.key().equals(first.key()) && chip.label().equals("ring"));
    assertThat(boards)
        .anyMatch(board -> board.lanes().get(Lane.POLL).remark().startsWith("sleeps"));
  }

  @Test
  void aBlockedTimerSaysHowLateItIs() {
    List<Board> boards =
        boards("setTimeout(() => {}, 1); const t = Date.now(); while (Date.now() - t < 50);");
    assertThat(everIn(boards, board -> board.lanes().get(Lane.TIMERS)))
        .anyMatch(chip -> chip.badge().endsWith("late"));
  }

  @Test
  void theFifthJobWaitsForAThread() {
    List<Board> boards =
        boards("const fs = require('fs');" + "fs.stat(__filename, () => {});".repeat(5));
    assertThat(boards.get(0).pool().chips()).hasSize(4).allMatch(c -> c.look() == Chip.Look.FREE);
    assertThat(boards)
        .map(board -> board.pool().chips().stream().map(chip -> chip.look().name()).toList())
        .contains(List.of("RUNNING", "RUNNING", "RUNNING", "RUNNING", "WAITING"));
  }

  @Test
  void aParkedFunctionComesBackAsAMicrotask() {
    List<Board> boards =
        boards("async function nap() { await new Promise((r) => setTimeout(r, 5)); }\nnap();");
    Chip parked = everIn(boards, Board::waiting).get(0);
    assertThat(parked.label()).isEqualTo("nap");
    assertThat(everIn(boards, board -> board.lanes().get(Lane.MICROTASK)))
        .anyMatch(chip -> chip.cameFrom().equals(parked.key()));
  }
}
