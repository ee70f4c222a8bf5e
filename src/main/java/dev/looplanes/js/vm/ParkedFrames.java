package dev.looplanes.js.vm;

import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some of the program's frames that are at an {@code await}, the longest waiting first. */
public final class ParkedFrames {
  private @Nullable Coroutine first;
  private @Nullable Coroutine last;
  private int count;
  private long lastId;

  long nextId() {
    return ++lastId;
  }

  void add(Coroutine coroutine) {

    coroutine.earlierParked = last;
    if (last == null) {
      first = coroutine;
    } else {
      last.laterParked = coroutine;
    }
    last = coroutine;
    count++;
  }

  void remove(Coroutine coroutine) {
    Coroutine earlier = coroutine.earlierParked;
    Coroutine later = coroutine.laterParked;
    if (earlier == null) {
      first = later;
    } else {
      earlier.laterParked = later;
    }
    if (later == null) {
      last = earlier;
    } else {
      later.earlierParked = earlier;
    }
    coroutine.earlierParked = null;
    coroutine.laterParked = null;
    count--;
  }

  public int count() {
    return count;
  }

  public Stream<Frame> stream() {
    return Stream.iterate(first, Objects::nonNull, coroutine -> coroutine.laterParked)
        .map(coroutine -> coroutine.frame);
  }
}
