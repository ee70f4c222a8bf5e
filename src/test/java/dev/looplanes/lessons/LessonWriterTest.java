package dev.looplanes.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.lessons.LessonWriter.Marking;
import dev.looplanes.lessons.LessonWriter.Wording;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import dev.looplanes.trace.Output;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class LessonWriterTest {
  private static final Locale VIETNAMESE = Locale.forLanguageTag("vi");
  private static final String PROGRAM = "console.log('a');";
  private static final List<String> PIECES =
      List.of(
          "*/",
          "/*",
          "/* lesson",
          "*\\/",
          "/\\*",
          "\\",
          "\\ ",
          "*",
          "/",
          "- ",
          "* ",
          "• ",
          "1. ",
          "12) ",
          "\n",
          "\n",
          "\n\n",
          "\n \n\n",
          " ",
          " ",
          " ",
          "  ",
          "\t",
          "title: x",
          "runtime: browser",
          "module esm",
          "try-runtime:node18",
          "@module",
          "esm",
          "stop: end",
          "format: 2",
          "`await`",
          "process.exit(3)",
          "ở",
          "Vòng lặp sự kiện",
          "ca\u0300 phe\u0302",
          "😀",
          "a-word-that-fills-a-good-part-of-the-row",
          "lesson");

  private static Lesson lesson(String text) {
    return Lesson.of("id", new Source("a.js", text));
  }

  private static String typed(Random random) {
    StringBuilder text = new StringBuilder();
    random.ints(1 + random.nextInt(40), 0, PIECES.size()).forEach(i -> text.append(PIECES.get(i)));
    return text.toString().isBlank() ? "x" : text.toString();
  }

  /** But for spare spaces and blank lines, the kind of bullet, and how accents are encoded. */
  private static String tidied(String typed) {
    return Normalizer.normalize(typed, Normalizer.Form.NFC)
        .replaceAll("\\h+", " ")
        .replaceAll(" ?\n ?", "\n")
        .replaceAll("\n{3,}", "\n\n")
        .strip()
        .replaceAll("(?m)^[-*] ", "• ");
  }

  private static Lesson written(String words, Locale locale) {
    LessonWriter writer = new LessonWriter(lesson(PROGRAM), locale);
    for (Wording wording : Wording.values()) {
      writer.setWords(wording, words);
    }
    writer.setMarking(Marking.CHOICES);
    for (boolean isRight : List.of(false, false, true)) {
      LessonWriter.ChoiceEntry choice = writer.addChoice(isRight);
      choice.setReason(words);
      choice.setWords(words);
    }
    writer.addStop(new Cue(Cue.Kind.PRINTS, "a */ b", 2)).setCaption(words);
    return writer.above(PROGRAM);
  }

  @Test
  void whateverIsTypedReadsBackAndStaysAComment() {
    Random random = new Random(1);
    for (int i = 0; i < Integer.getInteger("texts", 300); i++) {
      String typed = typed(random);
      Locale locale = i % 2 == 0 ? Locale.ENGLISH : VIETNAMESE;
      Lesson read = written(typed, locale);
      String file = read.file().text();
      List<Exercise.Choice> choices = ((Exercise.Choosing) read.exercise()).choices();

      assertThat(read.mistakes()).as(file).isEmpty();
      assertThat(read.program().text()).as(file).isEqualTo(PROGRAM);
      assertThat(file.indexOf("*/")).as(file).isEqualTo(file.length() - "*/\n".length());
      assertThat(read.needs()).as(file).isEqualTo(lesson(PROGRAM).needs());
      assertThat(read.title().in(locale))
          .as(file)
          .isEqualTo(
              Normalizer.normalize(typed, Normalizer.Form.NFC).replaceAll("\\s+", " ").strip());
      assertThat(choices).extracting(Exercise.Choice::isRight).containsExactly(false, false, true);
      assertThat(read.stops().get(0).cue().text()).isEqualTo("2nd prints a */ b");
      assertThat(
              List.of(
                  read.question(),
                  read.explanation(),
                  read.experiment().words(),
                  read.experiment().notice(),
                  choices.get(1).words(),
                  choices.get(2).reason(),
                  read.stops().get(0).caption()))
          .extracting(prose -> prose.in(locale))
          .as(file)
          .containsOnly(tidied(typed));
    }
  }

  @Test
  void theWholeFileRuns() {
    Source file = written(String.join("\n", PIECES), Locale.ENGLISH).file();

    assertThat(new Simulation().run(file, Settings.DEFAULT).textOn(Output.Channel.STDOUT))
        .isEqualTo("a\n");
  }

  @Test
  @EnabledIfSystemProperty(named = "node", matches = ".+")
  void realNodeRunsTheWholeFile(@TempDir Path folder) throws IOException, InterruptedException {
    Random random = new Random(2);
    for (int i = 0; i < 200; i++) {
      Files.writeString(
          folder.resolve(i + ".js"), written(typed(random), VIETNAMESE).file().text());
    }
    Process node =
        new ProcessBuilder(
                System.getProperty("node"),
                "-e",
                "for (let i = 0; i < 200; i++) require(`./${i}.js`)")
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();

    assertThat(node.getInputStream()).hasContent("a\n".repeat(200));
    assertThat(node.waitFor()).isZero();
  }

  @Test
  void anUntouchedLessonIsWrittenAsItWas() {
    for (Lesson lesson : Course.bundled().lessons()) {
      LessonWriter writer = new LessonWriter(lesson, VIETNAMESE);
      for (Wording wording : Wording.values()) {
        writer.setWords(wording, writer.words(wording));
      }

      assertThat(writer.above(lesson.program().text()).file().text())
          .isEqualTo(lesson.file().text());
    }
  }

  @Test
  void aChangeInOneLanguageLeavesAllElseAlone() {
    String before =
        """
        console.log('a');

        /* lesson
        format: 1
        title: One
        title.fr:   Un
        unknown: kept

        wrong.fr: non
        right: yes
        because: It is.

        stop: start
        caption: First.

        stop: end
        look: code

        replace: 'a'
        with: /a*\\/b/
        */
        """;
    LessonWriter writer = new LessonWriter(lesson(before), VIETNAMESE);
    writer.setWords(Wording.TITLE, "Một");
    writer.choices().get(0).setRight(true);
    writer.remove(writer.stops().get(0));
    writer.stops().get(0).setLook(Look.Area.POOL);
    writer.stops().get(0).setCaption("Hết.\n\n- một\n- hai");

    assertThat(writer.above(PROGRAM).file().text())
        .isEqualTo(
            before
                .replace("Un\n", "Un\ntitle.vi: Một\n")
                .replace("wrong.fr", "right:\nright.fr")
                .replace("stop: start\ncaption: First.\n\n", "")
                .replace("look: code", "look: pool\ncaption.vi: Hết.\n\n  - một\n  - hai"));
  }

  @Test
  void onlyTheChosenKindOfExerciseIsWritten() {
    LessonWriter writer =
        new LessonWriter(
            lesson(PROGRAM + "\n// lesson\n// title: T\n// ask: order\n"), Locale.ENGLISH);
    writer.setMarking(Marking.GOALS);
    LessonWriter.GoalEntry goal = writer.addGoal();
    assertThat(writer.canMark()).isFalse();
    goal.setText("is quick");
    assertThat(writer.canMark()).isFalse();
    goal.setText("prints\na, b */\nruntime: browser");
    assertThat(writer.above(PROGRAM).exercise())
        .isEqualTo(
            new Exercise.Fixing(
                List.of(new Goal.Prints(List.of("a, b */", "runtime: browser"))), List.of()));

    writer.setMarking(Marking.ORDER);
    assertThat(writer.above(PROGRAM).exercise()).isEqualTo(new Exercise.Ordering());
    assertThat(writer.above(PROGRAM).mistakes()).isEmpty();
    writer.setMarking(Marking.NONE);
    assertThat(writer.above(PROGRAM).exercise()).isEqualTo(new Exercise.Unmarked());
  }

  @Test
  void aCommentThatWouldLoseSomethingIsNotWritten() {
    for (String comment :
        List.of(
            "/* lesson\ntitle: T\nsome stray words\n*/",
            "/* lesson\nformat: 2\n*/",
            "// lesson\n// title: T\n// replace: 'a'\n// with: /* none */")) {
      assertThat(LessonWriter.obstacleIn(lesson(PROGRAM + "\n" + comment))).as(comment).isPresent();
    }
  }
}
