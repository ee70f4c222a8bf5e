package dev.looplanes.ui.requests;

import dev.looplanes.trace.traffic.BadTraffic;
import dev.looplanes.trace.traffic.Traffic;
import dev.looplanes.ui.run.RunViewModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The run's requests, or its replies, as lines of text that can be added, edited and withdrawn. */
final class TrafficList {
  /** Puts the lines in the place of those that the traffic has. */
  interface Change {
    Traffic of(Traffic traffic, List<String> lines) throws BadTraffic;
  }

  private final RunViewModel run;
  private final ObservableValue<List<String>> lines;
  private final Change change;
  private final ReadOnlyObjectWrapper<@Nullable BadTraffic> mistake = new ReadOnlyObjectWrapper<>();

  TrafficList(RunViewModel run, Function<Traffic, List<String>> reading, Change change) {
    this.run = run;
    this.lines = run.traffic().map(reading);
    this.change = change;
    run.onLoad(() -> mistake.set(null));
  }

  ObservableValue<List<String>> lines() {
    return lines;
  }

  /** Why the last change was refused, until one is taken. */
  ObservableValue<@Nullable BadTraffic> mistake() {
    return mistake.getReadOnlyProperty();
  }

  /** False if it is refused. */
  boolean add(String line) {
    List<String> all = new ArrayList<>(lines.getValue());
    all.add(line);
    return take(all);
  }

  /** An empty line withdraws it. */
  void replace(int index, String line) {
    List<String> all = new ArrayList<>(lines.getValue());
    all.set(index, line);
    take(all.stream().filter(kept -> !kept.isBlank()).toList());
  }

  private boolean take(List<String> all) {
    try {
      run.setTraffic(change.of(run.traffic().get(), all));
      mistake.set(null);
      return true;
    } catch (BadTraffic refused) {
      mistake.set(refused);
      return false;
    }
  }
}
