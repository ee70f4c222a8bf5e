package dev.looplanes.lessons;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A lesson's file, cut into its program and the fields of the comment that ends it. */
record LessonComment(String program, List<Field> fields, List<Mistake> mistakes) {
  /** As documented. It is found by its text, since the program above may not even scan. */
  private static final Pattern OPENING =
      Pattern.compile("(?im)^\\h*+/\\*++[\\s*]*+lesson\\h*+:?\\h*+$");

  /** As people also write it, with a number, a heading or the first field after the word. */
  private static final Pattern HEADING =
      Pattern.compile("(?iu)[\\h#=*-]*+(?:lesson|bài(?: học)?)(?!\\p{L})[\\h\\d:.#=–—-]*+(.*)");

  private static final Pattern ANY_SIGN = Pattern.compile("(?iu)lesson|bài|runtime|module");

  /** A comment with none of the known fields is an ordinary one, whatever its first word. */
  static LessonComment in(String text) {
    return asDocumented(text)
        .or(() -> inAnotherForm(text))
        .orElseGet(() -> new LessonComment(text, List.of(), List.of()));
  }

  private static Optional<LessonComment> asDocumented(String text) {
    MatchResult opening =
        OPENING.matcher(text).results().reduce((first, last) -> last).orElse(null);
    if (opening == null) {
      return Optional.empty();
    }
    int closing = text.indexOf("*/", opening.end());
    int line = (int) text.substring(0, opening.end()).lines().count();
    String body = text.substring(opening.end(), closing < 0 ? text.length() : closing);
    FieldList read = FieldList.read(Comment.linesOfBlock(body), line);
    if (read.known() == 0
        && read.fields().stream()
            .noneMatch(field -> field.speaksOfSettings() || field.asksForTheOrder())) {
      return Optional.empty();
    }
    boolean isLast = closing >= 0 && text.substring(closing + 2).isBlank();
    return Optional.of(isLast ? cut(text, opening.start(), read) : misplaced(text, line));
  }

  private static Optional<LessonComment> inAnotherForm(String text) {
    List<Comment> comments = ANY_SIGN.matcher(text).find() ? Comment.allIn(text) : List.of();
    int end = text.stripTrailing().length();
    for (int i = comments.size() - 1; i >= 0; i--) {
      Optional<LessonComment> lesson = read(text, comments.get(i), comments.get(i).end() >= end);
      if (lesson.isPresent()) {
        return lesson;
      }
    }
    return Optional.empty();
  }

  /** Many ordinary comments look a little like a lesson's, so this needs more to go on. */
  private static Optional<LessonComment> read(String text, Comment comment, boolean isLast) {
    String whole = text.substring(comment.start(), comment.end());
    boolean isBlock = whole.startsWith("/*");
    List<String> lines = comment.linesIn(text);
    int heading = headingIn(lines);
    int first = heading >= 0 ? heading : firstKnownField(lines);
    if (first < 0) {
      return Optional.empty();
    }
    FieldList read = fieldsFrom(lines, first, heading >= 0, comment.line());
    boolean chooses = read.fields().stream().anyMatch(Field::choosesHowToRun);
    boolean isFaultless =
        read.mistakes().isEmpty()
            && read.fields().stream()
                .allMatch(field -> field.hasKnownName() || (read.known() > 1 && field.isValid()));
    boolean isLesson =
        heading < 0
            ? chooses && read.known() > 1
            : chooses
                || (isLast && read.fields().stream().anyMatch(Field::speaksOfSettings))
                || (isLast && isFaultless && read.known() > 0);
    if (!isLesson || (heading < 0 && !isLast)) {
      return Optional.empty();
    }
    if (!isLast || (isBlock && !whole.endsWith("*/"))) {
      return Optional.of(misplaced(text, comment.line() + first));
    }
    // The line comments above it are the program's own.
    int skipped =
        isBlock ? 0 : whole.lines().limit(first).mapToInt(line -> line.length() + 1).sum();
    return Optional.of(cut(text, comment.start() + skipped, read));
  }

  /** Only a heading above the fields counts: below them, it is part of a sentence. */
  private static int headingIn(List<String> lines) {
    int firstField = firstKnownField(lines);
    return IntStream.range(0, firstField < 0 ? lines.size() : firstField)
        .filter(i -> HEADING.matcher(lines.get(i)).matches())
        .max()
        .orElse(-1);
  }

  private static int firstKnownField(List<String> lines) {
    return IntStream.range(0, lines.size())
        .filter(i -> FieldList.fieldOn(lines.get(i), 0).filter(Field::hasKnownName).isPresent())
        .findFirst()
        .orElse(-1);
  }

  private static FieldList fieldsFrom(List<String> lines, int first, boolean isHeading, int line) {
    List<String> below = lines.subList(isHeading ? first + 1 : first, lines.size());
    Matcher heading = HEADING.matcher(lines.get(first));
    if (!isHeading || !heading.matches()) {
      return FieldList.read(below, line + first);
    }
    // Fields that share the heading's line take the margin of those below it.
    String margin =
        below.stream()
            .filter(text -> FieldList.fieldOn(text, 0).filter(Field::hasKnownName).isPresent())
            .findFirst()
            .map(text -> text.substring(0, text.length() - text.stripLeading().length()))
            .orElse("");
    List<String> all = new ArrayList<>();
    for (String piece : heading.group(1).split("[,;]?\\h(?=[A-Za-z.-]{1,20}+\\h?[:=])", -1)) {
      if (FieldList.fieldOn(piece, 0).filter(Field::hasKnownName).isPresent()) {
        all.add(margin + piece);
      } else if (!all.isEmpty()) {
        all.add(margin + "  " + piece);
      }
    }
    int shared = all.size();
    all.addAll(below);
    return FieldList.read(all, index -> line + first + Math.max(0, index + 1 - shared));
  }

  private static LessonComment cut(String text, int start, FieldList read) {
    return new LessonComment(
        text.substring(0, start).stripTrailing(), read.fields(), read.mistakes());
  }

  private static LessonComment misplaced(String text, int line) {
    return new LessonComment(
        text, List.of(), List.of(new Mistake(line, Mistake.Kind.NOT_AT_THE_END, "")));
  }
}
