package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Chapter;
import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.common.Words;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A learner's results as RFC 4180 text that a spreadsheet opens. */
final class ResultsCsv {
  /** Without it Excel reads the file in the system's old code page. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** A formula, a number or a time begins with no letter. The rest are truth values and dates. */
  private static final Pattern READ_AS_A_VALUE =
      Pattern.compile(
          "(?isu)\\P{L}.*|(true|false)\\s*"
              + "|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|tháng|thg)\\p{L}*\\W*\\d[\\d\\W]*");

  /** Where the list separator is a semicolon, as in Vietnam, one can start a cell. */
  private static final Pattern FORMULA_WITHIN = Pattern.compile("(?<=;)(?=\\s*[=+@-])");

  private ResultsCsv() {}

  /** Every lesson of the courses, and then those that were opened as single files. */
  static List<ResultRow> rowsOf(List<Course> courses, Bookmarks marks, Words words) {
    List<ResultRow> rows = new ArrayList<>();
    Map<String, LessonResult> others = new TreeMap<>(marks.results());
    for (Course course : courses) {
      for (Chapter chapter : course.chapters()) {
        for (Lesson lesson : chapter.lessons()) {
          others.remove(lesson.id());
          rows.add(
              row(
                  lesson.id(),
                  chapter.name().plainIn(words.locale()),
                  lesson.title().plainIn(words.locale()),
                  marks,
                  words));
        }
      }
    }
    others.keySet().forEach(id -> rows.add(row(id, "", "", marks, words)));
    return rows;
  }

  private static ResultRow row(
      String id, String chapter, String title, Bookmarks marks, Words words) {
    LessonResult result = marks.resultOf(id);
    return new ResultRow(
        withoutPath(id, marks.folder()),
        chapter,
        title,
        words.get(Words.key("lesson.result", result.attainment())),
        result.tries(),
        result.date());
  }

  /** Within the folder of lessons, or else only the file's name. */
  private static String withoutPath(String id, @Nullable Path folder) {
    String slashed = id.replace('\\', '/');
    String within = folder == null ? null : folder.normalize().toString().replace('\\', '/') + "/";
    return within != null && slashed.startsWith(within)
        ? slashed.substring(within.length())
        : slashed.substring(slashed.lastIndexOf('/') + 1);
  }

  static byte[] of(List<ResultRow> rows, Words words) {
    StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK + words.get("results.columns") + "\r\n");
    for (ResultRow row : rows) {
      Stream.of(row.lesson(), row.chapter(), row.title(), row.result())
          .forEach(text -> csv.append(cell(text)).append(','));
      csv.append(row.tries()).append(',').append(Objects.toString(row.date(), "")).append("\r\n");
    }
    return csv.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Quotes alone do not keep a cell text. An apostrophe before it does. */
  private static String cell(String text) {
    String guard = READ_AS_A_VALUE.matcher(text).matches() ? "'" : "";
    return '"' + guard + FORMULA_WITHIN.matcher(text).replaceAll("'").replace("\"", "\"\"") + '"';
  }
}
