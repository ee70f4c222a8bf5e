package dev.looplanes.export;

import static dev.looplanes.export.PrintedText.GREY;
import static dev.looplanes.export.PrintedText.INK;
import static dev.looplanes.export.PrintedText.PROSE;
import static dev.looplanes.export.PrintedText.SMALL;
import static dev.looplanes.export.PrintedText.heightOf;

import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.stage.state.StageDetail;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Deals a worksheet's exercises, or their answers, on to pages. One is broken only if it must be.
 */
final class WorksheetPages {
  private static final double MARGIN = 48;
  private static final double FOOTER = 18;
  private static final double BETWEEN = 26;
  private static final TextStyle HEADING = new TextStyle(Face.BOLD, 20);

  private final Sheet sheet;
  private final PrintedText text;
  private final Paper paper;
  private final boolean isKey;
  private final double width;
  private final double height;
  private final List<Group> done = new ArrayList<>();

  /** What is settled of the page being filled. */
  private final List<Group> page = new ArrayList<>();

  /** The whole exercises after that, which will share the room that is left over. */
  private final List<ExerciseLayout> whole = new ArrayList<>();

  private double used;
  private boolean holdsAnExercise;

  WorksheetPages(Sheet sheet, Paper paper, boolean isKey) {
    this.sheet = sheet;
    this.text = new PrintedText(sheet);
    this.paper = paper;
    this.isKey = isKey;
    this.width = paper.width() - 2 * MARGIN;
    this.height = paper.height() - 2 * MARGIN - FOOTER;
  }

  /** The heading may be empty. */
  List<PageLayout> layOut(String heading, List<PrintedExercise> exercises, StageDetail detail) {
    add(head(heading));
    for (int i = 0; i < exercises.size(); i++) {
      PrintedExercise exercise = exercises.get(i);
      String title = exercises.size() == 1 ? exercise.title : (i + 1) + ". " + exercise.title;
      place(new ExerciseLayout(sheet, exercise, title, detail, isKey, width));
    }
    turn();
    return IntStream.range(0, done.size()).mapToObj(this::finished).toList();
  }

  private Group head(String heading) {
    List<Group> rows = new ArrayList<>();
    String shown = isKey ? Phrases.joined(sheet.words().text("worksheet.key"), heading) : heading;
    if (!shown.isBlank()) {
      sheet
          .type()
          .wrap(shown, HEADING, width)
          .forEach(row -> rows.add(text.line(row.strip(), HEADING, INK, width)));
    }
    if (!isKey) {
      rows.add(
          text.row(
              26,
              () -> {
                blank("worksheet.name", 0, 0.54 * width);
                blank("worksheet.class", 0.56 * width, 0.76 * width);
                blank("worksheet.date", 0.78 * width, width);
              }));
    }
    rows.add(PrintedText.gap(isKey ? 8 : 16));
    return PrintedText.joined(rows);
  }

  private void blank(String key, double left, double right) {
    double end =
        sheet.write(sheet.words().text(key), PROSE, INK, new Point(left, 16), right - left);
    text.rule(end + 6, right, 23);
  }

  private void place(ExerciseLayout exercise) {
    List<Group> rows = exercise.rows(0);
    if (holdsAnExercise && used + BETWEEN + heightOf(rows) > height) {
      turn();
    }
    if (used + heightOf(rows) <= height) {
      used += heightOf(rows) + (holdsAnExercise ? BETWEEN : 0);
      whole.add(exercise);
    } else {
      for (Group row : rows) {
        if (used + row.height() > height) {
          turn();
          add(exercise.continuation());
        }
        add(row);
      }
    }
    holdsAnExercise = true;
  }

  private void add(Group row) {
    page.add(row);
    used += row.height();
  }

  private void turn() {
    boolean isFirst = done.isEmpty() ? page.size() == 1 : page.isEmpty();
    for (ExerciseLayout exercise : whole) {
      if (!isFirst) {
        page.add(text.row(BETWEEN, () -> text.rule(0, width, BETWEEN / 2 + 3)));
      }
      page.addAll(exercise.rows((height - used) / whole.size()));
      isFirst = false;
    }
    done.add(PrintedText.joined(page));
    page.clear();
    whole.clear();
    used = 0;
    holdsAnExercise = false;
  }

  /** Every page of the key says that it is one, so that none is handed out by mistake. */
  private PageLayout finished(int index) {
    String footer =
        Phrases.joined(
            isKey ? sheet.words().text("worksheet.key") : "",
            sheet.words().text("picture.page", index + 1, done.size()));
    Group foot = text.row(0, () -> text.writeUpTo(width, height + FOOTER, footer, SMALL, GREY));
    List<Shape> shapes =
        PrintedText.abreast(List.of(done.get(index), foot), 0)
            .placed(new Point(MARGIN, MARGIN), 1)
            .shapes();
    return PageLayout.onAPage(footer, paper.width(), paper.height(), Palette.LIGHT, shapes);
  }
}
