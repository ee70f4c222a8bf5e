package dev.looplanes.scene.timeline.time;

import static java.util.concurrent.TimeUnit.*;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import java.util.*;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Round times to mark along a scale, as many as their labels leave room for. */
final class TimeRuler {
  record Tick(long time, String label) {}

  private static final List<Long> INTERVALS = intervals();

  private TimeRuler() {}

  private static List<Long> intervals() {
    List<Long> all = new ArrayList<>();
    for (long power = 100; power <= SECONDS.toNanos(1); power *= 10) {
      all.addAll(List.of(power, 2 * power, 5 * power));
    }
    LongStream.of(10, 30).map(SECONDS::toNanos).forEach(all::add);
    LongStream.of(1, 2, 5, 10, 30).map(MINUTES::toNanos).forEach(all::add);
    LongStream.of(1, 2, 6, 12).map(HOURS::toNanos).forEach(all::add);
    LongStream.of(2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 20_000)
        .map(DAYS::toNanos)
        .forEach(all::add);
    return List.copyOf(all);
  }

  static List<Tick> ticks(TimeScale scale, Sheet sheet, TextStyle style) {
    TimeWindow window = scale.window();
    double perNano = (scale.right() - scale.left()) / window.length();
    for (long interval : INTERVALS) {
      if (interval * perNano >= 5 * style.size()) {
        List<Tick> ticks =
            LongStream.rangeClosed(
                    (long) Math.ceil(window.from() / interval), (long) (window.to() / interval))
                .mapToObj(i -> new Tick(i * interval, label(i * interval, interval, window, sheet)))
                .toList();
        if (ticks.stream()
            .allMatch(
                tick ->
                    sheet.type().width(tick.label, style) + 2 * style.size()
                        <= interval * perNano)) {
          return ticks;
        }
      }
    }
    return List.of();
  }

  /** Exact, and in one unit all along the ruler. */
  private static String label(long time, long interval, TimeWindow window, Sheet sheet) {
    TimeUnit unit =
        Stream.of(DAYS, HOURS, MINUTES)
            .filter(large -> interval % large.toNanos(1) == 0)
            .findFirst()
            .orElse(
                window.to() >= SECONDS.toNanos(5)
                    ? SECONDS
                    : window.to() >= MICROSECONDS.toNanos(50) ? MILLISECONDS : MICROSECONDS);
    long each = unit.toNanos(1);
    String fraction =
        time % each == 0
            ? ""
            : sheet.words().text("number.point")
                + Long.toString(each + time % each).substring(1).replaceAll("0+$", "");
    return sheet
        .words()
        .text(Phrases.key("unit", unit), sheet.narrator().count(time / each) + fraction);
  }
}
