package dev.looplanes.trace.recording;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A list whose snapshots cost nothing, since what they cover is never written again. */
final class AppendOnlyList<T> {
  private T[] items;
  private int size;

  AppendOnlyList(T[] empty) {
    this.items = empty;
  }

  void add(T item) {
    if (size == items.length) {
      items = Arrays.copyOf(items, size * 2 + 16);
    }
    items[size++] = item;
  }

  int size() {
    return size;
  }

  List<T> snapshot() {
    return Collections.unmodifiableList(Arrays.asList(items).subList(0, size));
  }
}
