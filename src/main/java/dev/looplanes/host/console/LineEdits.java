package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import dev.looplanes.js.vm.meter.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The fewest edits that turn one list of lines into another, by Myers's greedy search. The search
 * is quadratic in the edits, so it keeps one bit for each choice, and is not left to the library.
 */
public final class LineEdits {
  private static final int WORK_PER_LINE = 20;

  /** A line as numbers that are equal where texts are: itself, and itself with a comma added. */
  private record Line(int text, int withComma) {}

  private final Realm realm;
  private final boolean ignoresCommas;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Line[] actual;
  private final Line[] expected;

  private LineEdits(Call call) {
    realm = call.realm();
    ignoresCommas = call.argument(2).isTruthy();
    actual = linesOf((JsArray) call.argument(0));
    expected = linesOf((JsArray) call.argument(1));
  }

  /**
   * Takes the actual lines, the expected ones, and whether a last comma makes no difference. Gives
   * the last edit. Each has its {@code mark}, the edit {@code before} it, the lines {@code kept}
   * after it, and where those end in the two lists, as {@code x} and {@code y}.
   */
  public static Builtin row() {
    return Builtin.method("lastLineEdit", 3, "", call -> new LineEdits(call).lastEdit());
  }

  private Line[] linesOf(JsArray texts) {
    Line[] lines = new Line[(int) texts.length()];
    Arrays.setAll(
        lines,
        index -> {
          String text = texts.getIndex(index).toString();
          realm.meter().spend(WORK_PER_LINE + text.length());
          return new Line(numberOf(text), numberOf(ignoresCommas ? text + "," : text));
        });
    return lines;
  }

  private int numberOf(String text) {
    return numbers.computeIfAbsent(text, added -> numbers.size());
  }

  /** How many lines are alike from these places on. */
  private int keptFrom(int x, int y) {
    int kept = 0;
    while (x + kept < actual.length
        && y + kept < expected.length
        && areAlike(actual[x + kept], expected[y + kept])) {
      realm.meter().spend(1);
      kept++;
    }
    return kept;
  }

  private static boolean areAlike(Line a, Line b) {
    return a.text == b.text || a.withComma == b.text || a.text == b.withComma;
  }

  /** For each of the fewest edits in turn, whether it takes a line of the actual list. */
  private boolean[] search() {
    // By how many of its edits take actual lines: how far into that list the best path gets.
    int[] reach = new int[actual.length + expected.length + 1];
    List<BitSet> choices = new ArrayList<>();
    for (int edits = 0; ; edits++) {
      realm.meter().spend(edits);
      if ((long) edits * edits / 2 / Byte.SIZE > Meter.MAX_HEAP_MEGABYTES << 20) {
        throw new Halt.OutOfMemory();
      }
      BitSet takesActual = new BitSet(edits + 1);
      choices.add(takesActual);
      int left = -1;
      for (int taken = 0; taken <= edits; taken++) {
        int above = reach[taken];
        boolean fromLeft = taken > 0 && (taken == edits || left >= above);
        int x = fromLeft ? left + 1 : above;
        int lead = edits - 2 * taken;
        x += keptFrom(x, x + lead);
        takesActual.set(taken, fromLeft);
        if (x >= actual.length && x + lead >= expected.length) {
          return pathTo(taken, choices);
        }
        reach[taken] = x;
        left = above;
      }
    }
  }

  private static boolean[] pathTo(int taken, List<BitSet> choices) {
    boolean[] path = new boolean[choices.size() - 1];
    int left = taken;
    for (int edits = path.length; edits > 0; edits--) {
      path[edits - 1] = choices.get(edits).get(left);
      left -= path[edits - 1] ? 1 : 0;
    }
    return path;
  }

  private Value lastEdit() {
    int x = keptFrom(0, 0);
    int y = x;
    Value edit = edit(UNDEFINED, "", x, x, y);
    for (boolean takesActual : search()) {
      x += takesActual ? 1 : 0;
      y += takesActual ? 0 : 1;
      int kept = keptFrom(x, y);
      x += kept;
      y += kept;
      edit = edit(edit, takesActual ? "+" : "-", kept, x, y);
    }
    return edit;
  }

  private Value edit(Value before, String mark, int kept, int x, int y) {
    realm.charge(10);
    JsObject edit = realm.newObject();
    edit.put("before", before);
    edit.put("mark", string(mark));
    edit.put("kept", number(kept));
    edit.put("x", number(x));
    edit.put("y", number(y));
    return edit;
  }
}
