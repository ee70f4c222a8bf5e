package dev.looplanes.export;

import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.stage.Pace;
import dev.looplanes.scene.stage.StageFrame;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;

/** Decides what a film shows, and for how long. */
final class Storyboard {
  /** About 200 words a minute. */
  private static final Duration TO_READ_A_CHARACTER = Duration.ofMillis(55);

  /** For so many steps, the viewer knows a sentence again and reads only the names in it. */
  private static final int REMEMBERED = 10;

  private static final Duration TO_LOOK_AROUND = Duration.ofSeconds(2);
  private static final Duration TO_GUESS = Duration.ofSeconds(8);
  private static final Duration AT_THE_END = Duration.ofSeconds(3);

  private final Sheet sheet;
  private final List<Shot> shots = new ArrayList<>();

  private Storyboard(Sheet sheet) {
    this.sheet = sheet;
  }

  /** The subject is a series of stills. */
  static List<Shot> of(Subject subject, Sheet sheet) {
    int first = subject.options().excerpt().first();
    List<ShownRun> runs = subject.runs();
    int count = runs.stream().mapToInt(run -> Math.max(0, run.end() - first) + 1).sum();
    if (count > Film.MOST_STEPS) {
      throw new FilmTooLong(count, first, first + Film.MOST_STEPS / runs.size() - 1);
    }
    Storyboard board = new Storyboard(sheet);
    if (subject.isLesson()
        || (subject.isQuestion() && !subject.lesson().question().text().isBlank())) {
      board.addQuestion(subject);
    }
    for (ShownRun run : runs) {
      board.addSteps(
          subject.isComparison() ? subject.only(run) : subject, Math.min(first, run.end()));
    }
    board.addExplanation(subject);
    return List.copyOf(board.shots);
  }

  /** A program that does not fit under the question is left to the steps. */
  private void addQuestion(Subject subject) {
    Slide slide =
        new QuestionSlides(subject.asQuestion(), sheet)
            .slides(new PageLimit(sheet), Slide.ZOOMS.get(0))
            .get(0);
    addCard(slide, toRead(subject.lesson().question()).plus(TO_GUESS));
  }

  private void addExplanation(Subject subject) {
    LessonPanels lesson = new LessonPanels(subject, sheet);
    Part question = new LessonPanels(subject.asQuestion(), sheet).question(LessonPanels.PROSE);
    for (Part piece : lesson.explanation(LessonPanels.PROSE)) {
      int characters =
          sheet.aside(piece, Slide.BODY_WIDTH, 0).shapes().stream()
              .mapToInt(shape -> shape instanceof Shape.Text words ? words.text().length() : 0)
              .sum();
      addCard(
          Slide.of(subject, sheet, new Grid(sheet).stack(question, piece), 1, ""),
          TO_READ_A_CHARACTER.multipliedBy(characters).plus(AT_THE_END));
    }
  }

  private void addCard(Slide slide, Duration rest) {
    shots.add(new Shot(() -> time -> slide.layOutAlone(sheet), Duration.ZERO, rest));
  }

  private void addSteps(Subject side, int first) {
    ShownRun run = side.first();
    StillLayout layout = new Still(sheet, side).onASlide(side);
    List<List<Sentence.Fragment>> wordings = new ArrayList<>();
    for (int step = first; step <= run.end(); step++) {
      Sentence sentence = layout.sentenceAt(step);
      List<Sentence.Fragment> wording = wordingOf(sentence);
      boolean isKnown =
          wordings
              .subList(Math.max(0, wordings.size() - REMEMBERED), wordings.size())
              .contains(wording);
      wordings.add(wording);
      Duration pace = Pace.of(run.trace().steps().get(step - 1).event());
      Duration flight = Duration.ofMillis(Math.round(pace.toMillis() * StageFrame.SHARE_IN_FLIGHT));
      Duration reading = toRead(sentence).dividedBy(isKnown ? 2 : 1);
      Duration rest = reading.compareTo(pace) > 0 ? reading : pace;
      Subject still = side.at(step);
      boolean opens = step == first;
      Shot shot =
          new Shot(
              () -> draw(still, layout, opens),
              opens ? Duration.ZERO : flight,
              opens ? rest.plus(TO_LOOK_AROUND) : rest);
      shots.add(step == run.end() ? shot.restingLonger(AT_THE_END) : shot);
    }
  }

  /** What is left without the code and the numbers. */
  private static List<Sentence.Fragment> wordingOf(Sentence sentence) {
    return sentence.fragments().stream()
        .filter(fragment -> !fragment.code())
        .map(prose -> new Sentence.Fragment(prose.text().replaceAll("[0-9]", ""), false))
        .toList();
  }

  private static Duration toRead(Sentence sentence) {
    return TO_READ_A_CHARACTER.multipliedBy(sentence.text().length());
  }

  private DoubleFunction<PageLayout> draw(Subject still, StillLayout layout, boolean opens) {
    StillSlide slide = new StillSlide(still, sheet, layout);
    StageFrame before = opens ? slide.stage() : layout.stageAt(still.first().end() - 1);
    return time ->
        new Slide(still, () -> slide.bodyWith(slide.stage().comingFrom(before, time)), "")
            .layOutAlone(sheet);
  }
}
