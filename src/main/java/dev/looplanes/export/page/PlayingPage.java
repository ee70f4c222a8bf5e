package dev.looplanes.export.page;

import static dev.looplanes.export.Html.escaped;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.export.Excerpt;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.ExportOptions.Framing;
import dev.looplanes.export.Exported;
import dev.looplanes.export.Html;
import dev.looplanes.export.Java2dFonts;
import dev.looplanes.export.Picture;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Trace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** One self-contained HTML file that plays a program's runs. */
public final class PlayingPage implements Exported {
  private final PageSubject subject;
  private final Narrator narrator;
  private final ExportOptions options;

  /** The markup that leads to the rest of a course, or empty. */
  private final String links;

  PlayingPage(PageSubject subject, Narrator narrator, ExportOptions options, String links) {
    this.subject = subject;
    this.narrator = narrator;
    this.options = options;
    this.links = links;
  }

  public static PlayingPage of(PageSubject subject, Narrator narrator, ExportOptions options) {
    return new PlayingPage(subject, narrator, options, "");
  }

  private Trace trace() {
    return subject.runs().shown().trace();
  }

  @Override
  public int count() {
    int last = Math.min(options.excerpt().last(), trace().steps().size());
    return Math.max(1, Math.min(Recording.MOST_STEPS, last - options.excerpt().first() + 1));
  }

  /** The step as a slide, which has the same stage. */
  @Override
  public BufferedImage paint(int picture, double width) {
    ExportOptions still =
        new ExportOptions(
            ExportOptions.Format.SLIDE,
            1,
            options.palette(),
            options.withCode(),
            Excerpt.still(options.excerpt().first() + picture),
            options.axis(),
            options.detail(),
            ExportOptions.FileType.PNG,
            Framing.PLAIN);
    return Picture.ofRun(subject.runs().shown(), null)
        .layOut(subject.title(), narrator, still)
        .paint(0, width);
  }

  @Override
  public List<Path> filesFor(Path file) {
    return List.of(file);
  }

  @Override
  public void write(int file, OutputStream out, DoubleConsumer progress) throws IOException {
    Phrases words = narrator.phrases().on(trace().runtime());
    List<Source> files =
        options.withCode()
            ? subject.runs().all().stream()
                .flatMap(run -> run.trace().files().stream())
                .distinct()
                .toList()
            : List.of();
    PageColours colours = new PageColours();
    CodeMarkup code = new CodeMarkup(files, words);
    Json recording =
        new Recording(new Sheets(narrator, new Java2dFonts()), options, code, colours)
            .of(subject.runs(), progress);
    Map<String, String> markup = new HashMap<>(lesson(words));
    markup.putAll(
        Map.of(
            "title", escaped(subject.title()),
            "runtime", escaped(trace().runtime().product()),
            "links", links,
            "code", code.html(),
            "recording", recording.text(),
            "player", Template.resource("player.js"),
            "style",
                Template.resource("page.css")
                    + CodeMarkup.styleSheet(colours)
                    + colours.styleSheet()));
    out.write(Template.fill("page.html", markup, words).getBytes(UTF_8));
  }

  /** A question leaves the explanation out of the file. */
  private Map<String, String> lesson(Phrases words) {
    Sentence question = subject.lesson().question();
    if (question.text().isEmpty() && options.framing() != Framing.PLAIN) {
      question = words.say("picture.question.general");
    }
    return Map.of(
        "question",
        Html.of(question),
        "explanation",
        options.framing() == Framing.QUESTION ? "" : Html.of(subject.lesson().explanation()));
  }
}
