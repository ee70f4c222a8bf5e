package dev.looplanes.lessons;

import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.SourceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A program that teaches one thing, and what the comment that ends its file says about it.
 *
 * @param id what its tick is kept under: the path of its file, or a bundled lesson's topic
 * @param file the whole of it
 * @param program the file without that comment
 * @param opensToScale whether it opens on the timeline to scale
 * @param opensSimple whether it opens on the stage's simple view
 * @param keywords other words by which a search finds it
 */
public record Lesson(
    String id,
    Source file,
    Source program,
    Prose chapter,
    Prose title,
    Prose question,
    Prose explanation,
    Needs needs,
    Experiment experiment,
    boolean opensToScale,
    boolean opensSimple,
    Exercise exercise,
    List<LectureStop> stops,
    Prose keywords,
    List<Mistake> mistakes) {

  /** Any file is a lesson. One with no lesson comment is named after itself and says nothing. */
  public static Lesson of(String id, Source file) {
    return new LessonReader(file).read(id);
  }

  public static Lesson read(Path file) throws SourceFiles.Unreadable {
    return inFile(file, SourceFiles.readVerbatim(file));
  }

  /** For a file whose text has been read. */
  public static Lesson inFile(Path file, String text) {
    return of(
        file.toAbsolutePath().normalize().toString(),
        new Source(String.valueOf(file.getFileName()), text));
  }

  /** With its choices as a numbered list, for where there are no buttons. */
  public String questionToPrint(Locale language) {
    return question.in(language) + numbered(choice -> true, language);
  }

  /** After the right choice, if there are choices. */
  public String answerToPrint(Locale language) {
    return (numbered(Exercise.Choice::isRight, language) + "\n\n" + explanation.in(language))
        .strip();
  }

  private String numbered(Predicate<Exercise.Choice> wanted, Locale language) {
    List<Exercise.Choice> choices =
        exercise instanceof Exercise.Choosing choosing ? choosing.choices() : List.of();
    return IntStream.range(0, choices.size())
        .filter(i -> wanted.test(choices.get(i)))
        .mapToObj(i -> "\n" + (i + 1) + ". " + choices.get(i).words().in(language))
        .collect(Collectors.joining());
  }

  /** Whether the file is only a program. */
  public boolean isPlain() {
    return file.equals(program) && mistakes.isEmpty();
  }

  /** Whether its experiment is one that a click can make. */
  public boolean hasChange() {
    return changesTheProgram() || !experiment.needs().equals(needs);
  }

  public boolean changesTheProgram() {
    return !experiment.program().equals(program);
  }

  /** Whether the text is its program, before or after the experiment, and so nobody's work. */
  public boolean offers(String text) {
    return isItsProgram(text) || text.equals(experiment.program().text());
  }

  /** A program loses the blank lines at its end when a comment is put after it. */
  public boolean isItsProgram(String text) {
    return text.stripTrailing().equals(program.text().stripTrailing());
  }

  /** Whether an edit keeps enough of a program's lines for it to be the same program. */
  public static boolean survives(String program, String edited) {
    Set<String> lines = linesOf(program);
    return 3 * linesOf(edited).stream().filter(lines::contains).count() > lines.size();
  }

  private static Set<String> linesOf(String text) {
    return text.lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty())
        .collect(Collectors.toSet());
  }

  /** The text of its file, with another program above the comment. */
  public String fileWith(String edited) {
    String comment = file.text().substring(program.text().length());
    if (comment.isEmpty() || edited.equals(program.text())) {
      return edited + comment;
    }
    boolean startsALine = comment.lines().findFirst().orElse("").isBlank();
    return edited.stripTrailing() + (startsALine ? "" : "\n\n") + comment;
  }
}
