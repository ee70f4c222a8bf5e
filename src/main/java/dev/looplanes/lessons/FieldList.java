package dev.looplanes.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a comment, read as fields. */
record FieldList(List<Field> fields, List<Mistake> mistakes) {
  private static final Pattern FIELD =
      Pattern.compile("(?s)[-•]?\\h*+([A-Za-z][\\w-]*+)(?:\\.([A-Za-z]{2,3}))?\\h*+[:=：](.*)");

  /** With any other punctuation, as in {@code @module esm}. Its value must vouch for it. */
  private static final Pattern LOOSE_SETTING =
      Pattern.compile("(?si)\\W*+(runtime|module)()\\W++(.*)");

  static FieldList read(List<String> lines, int firstLine) {
    return read(lines, index -> firstLine + index);
  }

  /** A line that is indented further than the first field carries on the value above it. */
  static FieldList read(List<String> lines, IntUnaryOperator numberOf) {
    int margin =
        lines.stream()
            .filter(line -> fieldOn(line, 0).isPresent())
            .findFirst()
            .map(FieldList::indentOf)
            .orElse(0);
    List<Field> fields = new ArrayList<>();
    List<Mistake> mistakes = new ArrayList<>();
    List<String> value = new ArrayList<>();
    String above = "";
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      Field field = fieldOn(line, numberOf.applyAsInt(i)).orElse(null);
      int indent = indentOf(line) - margin;
      if (field != null && (indent <= 0 || isIndentedByMistake(field, indent, above))) {
        fields.add(field);
        value = field.lines();
        above = field.name();
      } else if (line.isBlank() || indent > 0) {
        value.add(line);
      } else {
        mistakes.add(new Mistake(numberOf.applyAsInt(i), Mistake.Kind.NOT_A_FIELD, ""));
        value = new ArrayList<>();
      }
    }
    return new FieldList(fields, mistakes);
  }

  /** Prose and code may well go on with a line such as {@code arguments: a delay}. */
  private static boolean isIndentedByMistake(Field field, int indent, String above) {
    boolean aboveIsShort =
        Field.SETTINGS.contains(above) || above.equals("title") || above.equals("chapter");
    return field.choosesHowToRun() || (field.hasKnownName() && (indent == 1 || aboveIsShort));
  }

  static Optional<Field> fieldOn(String line, int number) {
    if (line.stripLeading().startsWith(Escapes.NEW_LINE)) {
      return Optional.empty();
    }
    return match(FIELD, line, number)
        .or(() -> match(LOOSE_SETTING, line, number).filter(Field::choosesHowToRun));
  }

  private static Optional<Field> match(Pattern form, String line, int number) {
    Matcher field = form.matcher(line.stripLeading());
    return field.matches()
        ? Optional.of(
            new Field(
                number,
                field.group(1).toLowerCase(Locale.ROOT),
                Objects.requireNonNullElse(field.group(2), "").toLowerCase(Locale.ROOT),
                new ArrayList<>(List.of(field.group(3)))))
        : Optional.empty();
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }

  long known() {
    return fields.stream().filter(Field::hasKnownName).count();
  }
}
