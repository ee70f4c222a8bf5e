package dev.looplanes.lessons;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;

/** The fields of a lesson's comment as they are spelt and spaced, to be changed and written out. */
final class WrittenFields {
  /** One field, which stays itself while its value changes. */
  static final class Slot {
    private Field field;
    private int blankLinesAfter;

    private Slot(Field field) {
      List<String> lines = field.lines();
      int end = lines.size();
      while (end > 1 && lines.get(end - 1).isBlank()) {
        end--;
      }
      this.field = new Field(field.line(), field.name(), field.language(), lines.subList(0, end));
      blankLinesAfter = lines.size() - end;
    }

    Field field() {
      return field;
    }

    boolean wasRead() {
      return field.line() >= 0;
    }

    boolean isNamed(String name) {
      return field.name().equals(name);
    }

    void set(String name, List<String> lines) {
      field = new Field(field.line(), name, field.language(), lines);
    }
  }

  private final List<Slot> slots = new ArrayList<>();

  /** Each is numbered by its place, since several may share the line of a heading. */
  WrittenFields(List<Field> fields) {
    for (Field field : fields) {
      slots.add(new Slot(new Field(slots.size(), field.name(), field.language(), field.lines())));
    }
  }

  List<Slot> all() {
    return List.copyOf(slots);
  }

  /** Close under the last field that fits, or else at the end. */
  Slot addAfter(Predicate<Slot> fits, String name, String language, List<String> lines) {
    int at = slots.size();
    while (at > 0 && !fits.test(slots.get(at - 1))) {
      at--;
    }
    Slot added = add(at == 0 ? slots.size() : at, name, language, lines);
    if (at > 0) {
      Slot above = slots.get(at - 1);
      added.blankLinesAfter = above.blankLinesAfter;
      above.blankLinesAfter = 0;
    } else {
      setApart(added);
    }
    return added;
  }

  Slot addBefore(Slot next, String name) {
    return add(slots.indexOf(next), name, "", List.of(""));
  }

  private Slot add(int at, String name, String language, List<String> lines) {
    Slot added = new Slot(new Field(-1, name, language, lines));
    slots.add(at, added);
    return added;
  }

  /** Puts a blank line above it. */
  void setApart(Slot slot) {
    int at = slots.indexOf(slot);
    if (at > 0) {
      slots.get(at - 1).blankLinesAfter = Math.max(1, slots.get(at - 1).blankLinesAfter);
    }
  }

  void remove(Collection<Slot> gone) {
    for (Slot slot : gone) {
      int at = slots.indexOf(slot);
      if (at > 0) {
        Slot above = slots.get(at - 1);
        above.blankLinesAfter = Math.max(above.blankLinesAfter, slot.blankLinesAfter);
      }
      slots.remove(slot);
    }
  }

  /** A comment in the documented form, whichever form it had. */
  String comment(Predicate<Slot> isWanted) {
    StringBuilder body = new StringBuilder();
    for (Slot slot : slots.stream().filter(isWanted).toList()) {
      String value = String.join("\n", slot.field.lines());
      // Only a field that came from line comments can still hold this.
      body.append(slot.field.fullName()).append(':').append(value.replace("*/", "*\\/"));
      body.append("\n".repeat(1 + slot.blankLinesAfter));
    }
    return "/* lesson\n" + body.toString().stripTrailing() + "\n*/\n";
  }
}
