package dev.looplanes.host.console;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.collection.CollectionIterator;
import dev.looplanes.js.builtins.collection.JsCollection;
import dev.looplanes.js.builtins.collection.JsMap;
import dev.looplanes.js.builtins.support.IterationKind;
import dev.looplanes.js.value.Conversions;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.PropertyKey;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Realm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@code console.table} draws. */
final class Table {
  private static final String VALUES = "Values";
  private static final int ITEMS_PER_CELL = 100;
  private static final InspectOptions BRIEF =
      InspectOptions.DEFAULTS
          .with("depth", number(0))
          .with("maxArrayLength", number(3))
          .with("breakLength", NULL);
  private static final InspectOptions NAME_ONLY = BRIEF.with("depth", number(-1));

  private final Realm realm;
  private final List<Column> columns = new ArrayList<>();
  private int rows;

  /** Cells are kept by row, and a row may have none. */
  private record Column(String heading, Map<Integer, String> cells) {
    Column(String heading) {
      this(heading, new HashMap<>());
    }

    int width() {
      return Stream.concat(Stream.of(heading), cells.values().stream())
          .mapToInt(TextWidth::of)
          .max()
          .orElse(0);
    }
  }

  private Table(Realm realm) {
    this.realm = realm;
  }

  /** If properties are named, only those become columns. */
  static String of(Realm realm, JsObject data, @Nullable JsArray properties) {
    Table table = new Table(realm);
    if (data instanceof JsCollection collection) {
      table.addEntries(
          collection.entries(), data instanceof JsMap ? IterationKind.ENTRIES : IterationKind.KEYS);
    } else if (data instanceof CollectionIterator iterator) {
      table.addEntries(
          iterator.remaining(), iterator.isOfMap() ? iterator.kind() : IterationKind.KEYS);
    } else {
      table.addRecords(data, properties);
    }
    String text = table.draw();
    realm.edition().laidOut(text);
    return text;
  }

  private void addEntries(List<Map.Entry<Value, Value>> entries, IterationKind kind) {
    Column index = new Column("(iteration index)");
    Column keys = new Column("Key");
    Column values = new Column(VALUES);
    for (Map.Entry<Value, Value> entry : entries) {
      index.cells.put(rows, Integer.toString(rows));
      if (kind == IterationKind.ENTRIES) {
        keys.cells.put(rows, cell(entry.getKey()));
      }
      values.cells.put(
          rows++, cell(kind == IterationKind.KEYS ? entry.getKey() : entry.getValue()));
    }
    columns.addAll(
        kind == IterationKind.ENTRIES ? List.of(index, keys, values) : List.of(index, values));
  }

  private void addRecords(JsObject data, @Nullable JsArray properties) {
    Column index = new Column("(index)");
    Column values = new Column(VALUES);
    Map<String, Column> named = new LinkedHashMap<>();
    for (JsString rowKey : data.enumerableKeys()) {
      index.cells.put(rows, rowKey.toString());
      Value item = data.get(rowKey);
      if (properties == null && !(item instanceof JsObject)) {
        values.cells.put(rows, cell(item));
      }
      for (JsString key : keysOf(item, properties)) {
        Column column = named.computeIfAbsent(key.toString(), Column::new);
        if (item instanceof JsObject object && object.hasOwn(key)) {
          column.cells.put(rows, cell(object.get(key)));
        }
      }
      rows++;
    }
    columns.add(index);
    named.values().stream().sorted(Comparator.comparingLong(Table::rank)).forEach(columns::add);
    if (!values.cells.isEmpty()) {
      columns.add(values);
    }
  }

  /** Headings are ordered like an object's keys: indices first. */
  private static long rank(Column column) {
    long index = string(column.heading).arrayIndex();
    return index == PropertyKey.NOT_AN_INDEX ? Long.MAX_VALUE : index;
  }

  private List<JsString> keysOf(Value item, @Nullable JsArray properties) {
    if (properties == null) {
      return item instanceof JsObject object ? object.enumerableKeys() : List.of();
    }
    realm.charge(properties.length());
    return LongStream.range(0, properties.length())
        .mapToObj(i -> Conversions.toJsString(properties.getIndex(i)))
        .toList();
  }

  private String cell(Value value) {
    boolean large =
        value instanceof JsObject object
            && !(value instanceof JsArray || value instanceof JsFunction)
            && object.enumerableKeys().size() > 2;
    realm.charge(ITEMS_PER_CELL);
    return new Inspector(realm).inspect(value, large ? NAME_ONLY : BRIEF);
  }

  private String draw() {
    int[] widths = columns.stream().mapToInt(Column::width).toArray();
    long size = (rows + 4L) * Arrays.stream(widths).mapToLong(width -> width + 3L).sum();
    JsString.checkLength(size);
    realm.chargeText(size);
    List<String> lines = new ArrayList<>();
    lines.add(rule(widths, "┌", "┬", "┐"));
    lines.add(line(widths, Column::heading));
    lines.add(rule(widths, "├", "┼", "┤"));
    IntStream.range(0, rows)
        .forEach(row -> lines.add(line(widths, column -> column.cells.getOrDefault(row, ""))));
    lines.add(rule(widths, "└", "┴", "┘"));
    return String.join("\n", lines);
  }

  private static String rule(int[] widths, String left, String middle, String right) {
    return Arrays.stream(widths)
        .mapToObj(width -> "─".repeat(width + 2))
        .collect(Collectors.joining(middle, left, right));
  }

  private String line(int[] widths, Function<Column, String> cell) {
    StringJoiner line = new StringJoiner(" │ ", "│ ", " │");
    for (int i = 0; i < widths.length; i++) {
      String text = cell.apply(columns.get(i));
      line.add(text + " ".repeat(widths[i] - TextWidth.of(text)));
    }
    return line.toString();
  }
}
