package dev.looplanes.export;

import static dev.looplanes.export.PrintedText.CAPTION;
import static dev.looplanes.export.PrintedText.CODE;
import static dev.looplanes.export.PrintedText.CODE_ROW;
import static dev.looplanes.export.PrintedText.GREY;
import static dev.looplanes.export.PrintedText.INK;
import static dev.looplanes.export.PrintedText.PROSE;
import static dev.looplanes.export.PrintedText.SMALL;
import static dev.looplanes.export.PrintedText.gap;
import static dev.looplanes.export.PrintedText.headed;
import static dev.looplanes.export.PrintedText.joined;

import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An exercise or its answer, as rows between which a page may break. */
final class ExerciseLayout {
  static final int MOST_LINES_OF_CODE = 240;

  private static final TextStyle TITLE = new TextStyle(Face.BOLD, 17);
  private static final double BETWEEN = 20;

  /** Of the width, where the output stands beside them. */
  private static final double SHARE_OF_QUEUES = 0.6;

  /** A taller pair goes one under the other, where a page can break it. */
  private static final double TALLEST_PAIR = 560;

  private static final double LOWEST_QUEUES = 240;
  private static final double TALLEST_QUEUES = 400;
  private static final double WIDEST_PITCH = 40;

  private final Sheet sheet;
  private final PrintedText text;
  private final Phrases words;
  private final PrintedExercise exercise;
  private final String title;
  private final boolean isKey;
  private final double width;
  private final QueueBoxes queues;
  private final OutputLines output;

  ExerciseLayout(
      Sheet sheet,
      PrintedExercise exercise,
      String title,
      StageDetail detail,
      boolean isKey,
      double width) {
    this.sheet = sheet;
    this.text = new PrintedText(sheet);
    this.words = sheet.words();
    this.exercise = exercise;
    this.title = title;
    this.isKey = isKey;
    this.width = width;
    this.queues = new QueueBoxes(sheet, exercise.runtime, detail);
    this.output = new OutputLines(sheet, exercise.orders);
  }

  /** The boxes to write in grow by up to the spare height. */
  List<Group> rows(double spare) {
    List<Group> rows = new ArrayList<>(headed(heading(), question()));
    rows.addAll(headed(gap(8), code()));
    rows.addAll(answer(isKey ? 0 : spare));
    if (isKey) {
      exercise.remarks.forEach(remark -> rows.addAll(headed(gap(6), prose(remark))));
      rows.addAll(verdict());
      if (!exercise.lesson.explanation().text().isBlank()) {
        rows.addAll(
            headed(caption(words.text("worksheet.why")), prose(exercise.lesson.explanation())));
      }
    } else if (!exercise.lesson.question().text().isBlank()) {
      rows.add(roomForWords());
    }
    return rows;
  }

  /** For the top of each further page. */
  Group continuation() {
    return joined(
        List.of(text.line(words.text("worksheet.continued", title), CAPTION, GREY, width), gap(8)));
  }

  private Group heading() {
    double room = width - sheet.type().width(exercise.settings, CAPTION) - BETWEEN;
    List<String> rows = sheet.type().wrap(title, TITLE, room);
    return text.row(
        4 + 22 * rows.size(),
        () -> {
          for (int i = 0; i < rows.size(); i++) {
            sheet.write(rows.get(i).strip(), TITLE, INK, new Point(0, 11 + 22 * i), room);
          }
          text.writeUpTo(width, 13, exercise.settings, CAPTION, GREY);
        });
  }

  private List<Group> prose(Sentence sentence) {
    return text.paragraph(sentence, PROSE, INK, width);
  }

  private Group caption(String name) {
    return joined(List.of(gap(10), text.line(name, CAPTION, INK, width)));
  }

  private List<Group> question() {
    Sentence asked = exercise.lesson.question();
    List<Group> rows =
        new ArrayList<>(prose(asked.text().isBlank() ? words.say("worksheet.question") : asked));
    exercise.inputs.forEach(
        input -> rows.addAll(text.paragraph(input, new TextStyle(Face.REGULAR, 12), INK, width)));
    return rows;
  }

  private List<Group> code() {
    List<CodeLine> all = CodeLine.of(exercise.files);
    List<CodeLine> shown = all.subList(0, Math.min(all.size(), MOST_LINES_OF_CODE));
    List<Group> rows = new ArrayList<>();
    Group fileName = gap(0);
    for (CodeLine line : shown) {
      if (line.kind() == CodeLine.Kind.FILE_NAME) {
        fileName = joined(List.of(fileName, gap(4), text.line(line.text(), CAPTION, INK, width)));
      } else {
        rows.add(joined(List.of(fileName, numbered(line))));
        fileName = gap(0);
      }
    }
    if (all.size() > shown.size()) {
      rows.add(text.omission(all.size() - shown.size(), width));
    }
    return rows;
  }

  /** A blank line takes half a row, and has no number. */
  private Group numbered(CodeLine line) {
    double margin = 26;
    double left = margin + 8;
    List<String> rows =
        line.text().isBlank() ? List.of() : sheet.type().wrap(line.text(), CODE, width - left);
    double height = Math.max(0.5, rows.size()) * CODE_ROW;
    return text.row(
        height,
        () -> {
          sheet.add(
              new Shape.Line(
                  List.of(new Point(margin, 0), new Point(margin, height)),
                  PrintedText.RULE,
                  1,
                  Shape.ALWAYS));
          if (!rows.isEmpty()) {
            text.writeUpTo(margin - 6, CODE_ROW / 2, Integer.toString(line.number()), SMALL, GREY);
          }
          for (int i = 0; i < rows.size(); i++) {
            text.writeCode(rows.get(i), CODE, new Point(left, (i + 0.5) * CODE_ROW));
          }
        });
  }

  /** The queues beside the output if that is short, or else above it. */
  private List<Group> answer(double spare) {
    double left = SHARE_OF_QUEUES * width;
    double right = width - left - BETWEEN;
    Group ofQueues = task("worksheet.queues", instruction(), left);
    Group ofOutput = outputTask(right);
    double lowest = isKey ? 0 : output.count() * OutputLines.PITCH;
    double height = Math.max(lowest, Math.min(TALLEST_QUEUES, lowest + spare));
    Group pair =
        joined(
            List.of(
                PrintedText.abreast(List.of(ofQueues, ofOutput), left + BETWEEN),
                PrintedText.abreast(
                    List.of(
                        joined(boxes(left, height)),
                        joined(lines(right, Math.min(WIDEST_PITCH, height / output.count())))),
                    left + BETWEEN)));
    if (pair.height() <= TALLEST_PAIR && !(isKey && output.width() > 2 * right)) {
      return Stream.concat(Stream.of(pair), legend().stream()).toList();
    }
    List<Group> boxes =
        headed(
            task("worksheet.queues", instruction(), width),
            boxes(width, isKey ? 0 : LOWEST_QUEUES));
    List<Group> rows =
        new ArrayList<>(
            PrintedText.heightOf(boxes) <= TALLEST_PAIR ? List.of(joined(boxes)) : boxes);
    rows.addAll(legend());
    rows.addAll(headed(outputTask(width), lines(width, OutputLines.PITCH)));
    return rows;
  }

  private List<Group> boxes(double wide, double height) {
    return queues.rows(isKey ? exercise.callbacks : List.of(), wide, height);
  }

  private List<Group> lines(double wide, double pitch) {
    return isKey ? output.filled(wide) : output.empty(wide, pitch);
  }

  private String instruction() {
    if (isKey) {
      return words.text("worksheet.queues-key");
    }
    String task = words.text("worksheet.queues-task");
    return exercise.startsWithTheScript ? task + " " + words.text("worksheet.script-first") : task;
  }

  private Group outputTask(double wide) {
    return task(
        isKey && exercise.orders.size() > 1 ? "worksheet.first-order" : "picture.output",
        words.text(isKey ? "worksheet.output-key" : "worksheet.output-task"),
        wide);
  }

  private Group task(String captionKey, String instruction, double wide) {
    return joined(
        List.of(
            caption(words.text(captionKey)),
            joined(text.paragraph(Sentence.plain(instruction), SMALL, GREY, wide)),
            gap(4)));
  }

  /** A lesson's question often asks for more than the output. */
  private Group roomForWords() {
    double first = OutputLines.PITCH + 8;
    return text.row(
        first + OutputLines.PITCH,
        () -> {
          String lead = words.text("worksheet.answer");
          text.rule(
              sheet.write(lead, CAPTION, INK, new Point(0, first - 7), width) + 6, width, first);
          text.rule(0, width, first + OutputLines.PITCH);
        });
  }

  /** The callbacks that have no box, and what a dashed one is. */
  private List<Group> legend() {
    if (!isKey) {
      return List.of();
    }
    List<Group> rows = new ArrayList<>();
    List<QueueEntry> unqueued =
        exercise.callbacks.stream()
            .filter(entry -> entry.lane().role() == Lane.Role.NO_QUEUE)
            .toList();
    if (!unqueued.isEmpty()) {
      String lead = words.text("worksheet.unqueued");
      double indent = sheet.type().width(lead, SMALL) + 8;
      List<Group> pair =
          List.of(text.line(lead, SMALL, GREY, width), queues.entries(unqueued, width - indent));
      rows.add(joined(List.of(gap(6), PrintedText.abreast(pair, indent))));
    }
    if (exercise.callbacks.stream().anyMatch(QueueEntry::isRuntimes)) {
      rows.addAll(
          headed(gap(4), text.paragraph(words.say("worksheet.dashed"), SMALL, GREY, width)));
    }
    return rows;
  }

  private List<Group> verdict() {
    Verdict verdict = exercise.verdict;
    if (verdict == null) {
      return List.of();
    }
    int listed = exercise.orders.size();
    String marking =
        Stream.of(
                sheet.narrator().grounds(verdict),
                verdict.isRace() ? words.text("worksheet.any-order") : "",
                listed < verdict.orders() ? words.text("worksheet.some-orders", listed) : "",
                verdict.complete() ? "" : words.text("worksheet.maybe-more"))
            .filter(sentence -> !sentence.isEmpty())
            .collect(Collectors.joining(" "));
    List<Group> rows =
        new ArrayList<>(
            headed(caption(sheet.narrator().verdict(verdict)), prose(Sentence.plain(marking))));
    rows.addAll(output.otherOrders(width));
    return rows;
  }
}
