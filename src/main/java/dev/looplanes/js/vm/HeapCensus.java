package dev.looplanes.js.vm;

import dev.looplanes.js.value.JsNumber;
import dev.looplanes.js.value.Property;
import dev.looplanes.js.value.Value;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Estimates the bytes that a run holds. It follows fields by reflection, so no class can forget to
 * report a reference, and its answer does not depend on when the garbage collector ran.
 */
final class HeapCensus {
  private static final int HEADER = 16;
  private static final int REFERENCE = 4;
  private static final int MAP_ENTRY = 48;

  /** Shared constants keep their marks from run to run, so numbers are never reused. */
  private static final AtomicInteger CENSUSES = new AtomicInteger();

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return Layout.of(type);
        }
      };

  private record Layout(int bytes, List<Field> references) {
    static Layout of(Class<?> type) {
      int bytes = HEADER;
      List<Field> references = new ArrayList<>();
      for (Class<?> level = type;
          level != null && holdsProgramData(level);
          level = level.getSuperclass()) {
        for (Field field : level.getDeclaredFields()) {
          if (Modifier.isStatic(field.getModifiers())) {
            continue;
          }
          bytes += REFERENCE;
          if (!field.getType().isPrimitive() && !field.getType().isEnum()) {
            field.setAccessible(true);
            references.add(field);
          }
        }
      }
      return new Layout(bytes, references);
    }

    /**
     * Code and the trace have limits of their own, and what listens to a run is not the program's.
     */
    private static boolean holdsProgramData(Class<?> type) {
      return Stream.of("js.value", "js.vm", "js.builtins", "host", "loop")
          .anyMatch(part -> type.getName().startsWith("dev.looplanes." + part));
    }
  }

  private final int census = CENSUSES.incrementAndGet();
  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> pending = new ArrayDeque<>();
  private long bytes;

  private HeapCensus() {}

  /** Gives up, with the count so far, once that passes the limit. */
  static long bytesReachableFrom(Object root, long limit) {
    HeapCensus census = new HeapCensus();
    census.reach(root);
    while (!census.pending.isEmpty() && census.bytes <= limit) {
      census.measure(census.pending.pop());
    }
    return census.bytes;
  }

  private void reach(@Nullable Object object) {
    if (object instanceof JsNumber number) {
      bytes += number.markFor(census) ? HEADER + Double.BYTES : 0;
    } else if (object != null && isNew(object)) {
      pending.push(object);
    }
  }

  private boolean isNew(Object object) {
    if (object instanceof Value value) {
      return value.markFor(census);
    }
    // These have one owner. Remembering each would take as much memory as the heap itself.
    boolean owned =
        object.getClass().isArray()
            || object instanceof String
            || object instanceof Property
            || object.getClass().getName().endsWith(".PropertyTable");
    return owned || seen.add(object);
  }

  private void measure(Object object) {
    if (object instanceof Object[] array) {
      measureAll(Arrays.asList(array), REFERENCE);
    } else if (object instanceof byte[] array) {
      bytes += HEADER + array.length;
    } else if (object instanceof String text) {
      bytes += HEADER * 2 + text.length() * 2L;
    } else if (object instanceof BigInteger integer) {
      bytes += HEADER * 3 + integer.bitLength() / Byte.SIZE;
    } else if (object instanceof Map<?, ?> map) {
      measureAll(map.keySet(), MAP_ENTRY);
      measureAll(map.values(), 0);
    } else if (object instanceof Collection<?> collection) {
      measureAll(collection, object instanceof Set<?> ? MAP_ENTRY : REFERENCE);
    } else {
      measureFields(object);
    }
  }

  private void measureAll(Collection<?> items, int bytesEach) {
    bytes += HEADER + (long) items.size() * bytesEach;
    items.forEach(this::reach);
  }

  private void measureFields(Object object) {
    Layout layout = LAYOUTS.get(object.getClass());
    bytes += layout.bytes;
    try {
      for (Field field : layout.references) {
        reach(field.get(object));
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError("the field was made accessible", e);
    }
  }
}
