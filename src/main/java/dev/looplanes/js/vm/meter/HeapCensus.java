package dev.looplanes.js.vm.meter;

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
  private static final int HEADER = 12;
  private static final int ARRAY_HEADER = 16;
  private static final int REFERENCE = 4;
  private static final int MAP_ENTRY = 48;

  /** A string and its array, without the characters. */
  private static final int EMPTY_STRING = 40;

  /** Each match of a pattern holds the whole input, so a long string must count only once. */
  private static final int LONGEST_UNREMEMBERED_STRING = 200;

  /** What cannot be looked into: a part of the trace, say. */
  private static final int OPAQUE = 32;

  private static final int WORK_PER_REFERENCE = 1;
  private static final int WORK_PER_OBJECT = 7;
  private static final int WORK_PER_REMEMBERED = 80;
  private static final int REFERENCES_BETWEEN_CHECKS = 1 << 14;

  /** A value can pass from one thread's realm to another's, so all censuses draw from one count. */
  private static final AtomicInteger CENSUSES = new AtomicInteger();

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return Layout.of(type);
        }
      };

  /**
   * @param mayBeShared whether an instance must be remembered. Remembering everything would take as
   *     much memory as the heap itself
   * @param mark its field named {@code census}, by which a numerous class spares being remembered
   */
  private record Layout(
      int bytes, List<Field> references, boolean mayBeShared, @Nullable Field mark) {
    static Layout of(Class<?> type) {
      if (!holdsProgramData(type)) {
        return new Layout(
            OPAQUE,
            List.of(),
            Map.class.isAssignableFrom(type) || Collection.class.isAssignableFrom(type),
            null);
      }
      int bytes = HEADER;
      Field mark = null;
      List<Field> references = new ArrayList<>();
      for (Class<?> level = type; holdsProgramData(level); level = level.getSuperclass()) {
        for (Field field : level.getDeclaredFields()) {
          if (Modifier.isStatic(field.getModifiers())) {
            continue;
          }
          bytes += sizeOf(field.getType());
          if (!field.getType().isPrimitive() && !field.getType().isEnum()) {
            field.setAccessible(true);
            references.add(field);
          } else if (field.getType() == char.class && field.getName().equals("census")) {
            field.setAccessible(true);
            mark = field;
          }
        }
      }
      // A lambda's fields are final, so any cycle through it passes through something else.
      return new Layout(
          (bytes + 7) / 8 * 8, references, type != Property.class && !type.isHidden(), mark);
    }

    private static int sizeOf(Class<?> type) {
      if (type == boolean.class || type == char.class) {
        return type == char.class ? 2 : 1;
      }
      return type == long.class || type == double.class ? 8 : REFERENCE;
    }
  }

  /** Neither a new value's mark, which is zero, nor a shared one's. */
  private final char census =
      (char) (1 + Math.floorMod(CENSUSES.incrementAndGet(), Value.SHARED - 1));

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> pending = new ArrayDeque<>();
  private long bytes;
  private long references;
  private long objects;

  private HeapCensus() {}

  /**
   * Code and the trace have limits of their own, and what listens to a run is not the program's.
   */
  static boolean holdsProgramData(Class<?> type) {
    return Stream.of("js.value", "js.vm", "js.builtins", "host", "loop")
        .anyMatch(part -> type.getName().startsWith("dev.looplanes." + part));
  }

  /** Gives up, with the count so far, once that passes the limit. */
  static HeapCensus of(Object root, long limit) {
    HeapCensus census = new HeapCensus();
    census.reach(root);
    while (!census.pending.isEmpty() && census.bytes <= limit) {
      census.measure(census.pending.pop());
    }
    return census;
  }

  long bytes() {
    return bytes;
  }

  /** What counting took, in instructions. */
  long work() {
    return references * WORK_PER_REFERENCE
        + objects * WORK_PER_OBJECT
        + (long) seen.size() * WORK_PER_REMEMBERED;
  }

  private void reach(@Nullable Object object) {
    if (++references % REFERENCES_BETWEEN_CHECKS == 0) {
      Meter.stopIfCancelled();
    }
    if (object instanceof JsNumber number) {
      bytes += number.markFor(census) ? ARRAY_HEADER + Double.BYTES : 0;
    } else if (object instanceof String text) {
      bytes +=
          text.length() <= LONGEST_UNREMEMBERED_STRING || seen.add(text)
              ? EMPTY_STRING + text.length() * 2L
              : 0;
    } else if (object != null && isNew(object)) {
      pending.push(object);
    }
  }

  private boolean isNew(Object object) {
    if (object instanceof Value value) {
      return value.markFor(census);
    }
    Layout layout = LAYOUTS.get(object.getClass());
    if (layout.mark == null) {
      return !layout.mayBeShared || seen.add(object);
    }
    try {
      boolean first = layout.mark.getChar(object) != census;
      layout.mark.setChar(object, census);
      return first;
    } catch (IllegalAccessException e) {
      throw inaccessible(e);
    }
  }

  private static LinkageError inaccessible(IllegalAccessException cause) {
    return new LinkageError("the field was made accessible", cause);
  }

  private void measure(Object object) {
    objects++;
    if (object instanceof Value || object instanceof Property) {
      measureFields(object);
    } else if (object instanceof Object[] array) {
      measureAll(Arrays.asList(array), REFERENCE);
    } else if (object instanceof byte[] array) {
      bytes += ARRAY_HEADER + array.length;
    } else if (object instanceof BigInteger integer) {
      bytes += ARRAY_HEADER * 3 + integer.bitLength() / Byte.SIZE;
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
    bytes += ARRAY_HEADER + (long) items.size() * bytesEach;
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
      throw inaccessible(e);
    }
  }
}
