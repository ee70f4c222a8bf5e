package dev.looplanes.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A lesson's file, cut into its program and the fields of the comment that ends it. */
final class LessonComment {
  private static final Pattern OPENING =
      Pattern.compile("(?im)^\\h*+/\\*++[\\s*]*+lesson\\h*+:?\\h*+$");
  private static final Pattern FIELD =
      Pattern.compile("(?s)([A-Za-z][\\w-]*+)(?:\\.([A-Za-z]{2,3}))?\\h*+:(.*)");
  private static final Pattern MARGIN = Pattern.compile("(?m)^\\h*+\\*");

  private final String text;
  private final List<Field> fields = new ArrayList<>();
  private final List<Mistake> mistakes = new ArrayList<>();
  private int programEnd;

  /** A comment with none of the known fields is an ordinary one, whatever its first word. */
  LessonComment(String text, Set<String> known) {
    this.text = text;
    programEnd = text.length();
    MatchResult opening =
        OPENING.matcher(text).results().reduce((first, last) -> last).orElse(null);
    if (opening == null) {
      return;
    }
    int closing = text.indexOf("*/", opening.end());
    int line = (int) text.substring(0, opening.end()).lines().count();
    readFields(text.substring(opening.end(), closing < 0 ? text.length() : closing), line);
    if (fields.stream().map(Field::name).noneMatch(known::contains)) {
      fields.clear();
      mistakes.clear();
    } else if (closing < 0 || !text.substring(closing + 2).isBlank()) {
      fields.clear();
      mistakes.clear();
      mistakes.add(new Mistake(line, Mistake.Kind.NOT_AT_THE_END, ""));
    } else {
      programEnd = text.substring(0, opening.start()).stripTrailing().length();
    }
  }

  String program() {
    return text.substring(0, programEnd);
  }

  List<Field> fields() {
    return fields;
  }

  List<Mistake> mistakes() {
    return mistakes;
  }

  /** A line that is indented further than the first field carries on the value above it. */
  private void readFields(String body, int firstLine) {
    // Editors start each line of a block comment with a star.
    boolean starred = body.lines().allMatch(line -> line.isBlank() || line.strip().startsWith("*"));
    List<String> lines =
        (starred ? MARGIN.matcher(body).replaceAll("") : body)
            .replace('\u00A0', ' ')
            .lines()
            .toList();
    int margin =
        lines.stream()
            .filter(line -> !line.isBlank())
            .findFirst()
            .map(LessonComment::indentOf)
            .orElse(0);
    List<String> value = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.isBlank() || indentOf(line) > margin) {
        value.add(line);
        continue;
      }
      value = new ArrayList<>();
      Matcher field = FIELD.matcher(line.stripLeading());
      if (field.matches()) {
        value.add(field.group(3));
        String language = Objects.requireNonNullElse(field.group(2), "");
        fields.add(
            new Field(
                firstLine + i,
                field.group(1).toLowerCase(Locale.ROOT),
                language.toLowerCase(Locale.ROOT),
                value));
      } else {
        mistakes.add(new Mistake(firstLine + i, Mistake.Kind.NOT_A_FIELD, ""));
      }
    }
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }
}
