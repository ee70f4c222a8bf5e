package dev.looplanes.export;

import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Sheet;
import java.util.ArrayList;
import java.util.List;

/** The question of a picture, the place for its answer, and a lesson's explanation. */
final class LessonPanels {
  /** On a slide, whatever the zoom of its body. */
  static final double PROSE = 25;

  /** Of a question that has to share a slide's layout with its answer. */
  private static final double SMALLEST_PROSE = 16;

  /** So many characters of an explanation fit on a slide, under the question. */
  private static final int MOST_ON_A_SLIDE = 700;

  /** A line break leaves about so many characters of its row unused. */
  private static final int LEFT_BY_A_BREAK = 50;

  private static final double RULED_ROW = 30;

  /** Always as many, so that they do not tell how much is printed. */
  private static final int FEWEST_RULED_ROWS = 3;

  private final Subject subject;
  private final Sheet sheet;
  private final Panels panels;

  LessonPanels(Subject subject, Sheet sheet) {
    this.subject = subject;
    this.sheet = sheet;
    this.panels = new Panels(sheet);
  }

  private Sentence question() {
    Sentence own = subject.lesson().question();
    if (subject.asksWhatIsNext()) {
      return sheet.words().say("picture.question.next");
    }
    if (!own.text().isBlank()) {
      return own;
    }
    return subject.isComparison()
        ? sheet.words().say("picture.question.both")
        : sheet.words().say("picture.question.general");
  }

  Part question(double size) {
    return Grid.rigid(card(size));
  }

  /** It fills the room that it is offered, in type as large as that allows, up to the size. */
  Part questionUpTo(double largest) {
    return place -> {
      double size = largest;
      while (size > SMALLEST_PROSE && sheet.heightOf(card(size), place.width()) > place.height()) {
        size--;
      }
      return card(Math.max(size, SMALLEST_PROSE)).draw(place);
    };
  }

  private Part card(double size) {
    return panels.card(question(), size, sheet.palette().muted());
  }

  /** Ruled lines, in the place of the run's output. */
  Part answer(ShownRun run) {
    String caption = Phrases.joined(sheet.words().text("picture.question.answer"), run.name());
    return place -> {
      int rows =
          Math.max(
              place.height() > 0 ? 0 : FEWEST_RULED_ROWS,
              (int) ((place.height() - Panels.PANEL_HEIGHT + 0.01) / RULED_ROW));
      return panels.panel(caption, ruled(rows)).draw(place);
    };
  }

  private Part ruled(int rows) {
    return place -> {
      for (int row = 1; row <= rows; row++) {
        double y = place.top() + row * RULED_ROW - 4;
        sheet.fill(place.left(), y, place.width(), 1, 0, sheet.palette().rule());
      }
      return place.top() + rows * RULED_ROW;
    };
  }

  boolean explains() {
    return subject.isLesson() && !subject.lesson().explanation().text().isBlank();
  }

  /** To go with a timeline on its slide. */
  Part explanationInShort() {
    return panels.explanation(subject.lesson().explanation());
  }

  /** In pieces that each fit on a slide. None unless it {@link #explains}. */
  List<Part> explanation(double size) {
    if (!explains()) {
      return List.of();
    }
    return pieces(subject.lesson().explanation()).stream()
        .map(piece -> panels.card(piece, size, sheet.palette().fixed()))
        .toList();
  }

  private static List<Sentence> pieces(Sentence prose) {
    List<Sentence> pieces = new ArrayList<>();
    List<Sentence.Fragment> words = new ArrayList<>();
    int length = 0;
    for (Sentence.Fragment fragment : prose.fragments()) {
      for (String word : fragment.text().split("(?<=[ \n])", -1)) {
        words.add(new Sentence.Fragment(word, fragment.code()));
        length += word.length() + (word.endsWith("\n") ? LEFT_BY_A_BREAK : 0);
        if (length > MOST_ON_A_SLIDE
            || (length > 0.8 * MOST_ON_A_SLIDE && (word.endsWith(". ") || word.endsWith("\n")))) {
          pieces.add(new Sentence(words));
          words.clear();
          length = 0;
        }
      }
    }
    if (length > 0) {
      pieces.add(new Sentence(words));
    }
    return pieces;
  }
}
