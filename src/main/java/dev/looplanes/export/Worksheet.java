package dev.looplanes.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.stage.state.StageDetail;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;

/**
 * Exercises to print, and their answer key: two HTML files. Each page is laid out here and embedded
 * as SVG, so the preview, the screen and the printer agree on where it breaks.
 */
public final class Worksheet implements Exported {
  /** With no margin, a browser has no room to print the file's path in. */
  private static final String HEAD =
      """
      <!DOCTYPE html>
      <html lang="%s">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <title>%s</title>
      <style>
      @page { size: %s; margin: 0 }
      body { margin: 0 }
      svg { display: block; max-width: 100%%; height: auto; break-inside: avoid }
      svg + svg { break-before: page }
      text { white-space: pre }
      @media screen {
        body { background: #ddd }
        svg { margin: 16px auto }
      }
      </style>
      </head>
      <body>
      """;

  private record Booklet(String title, List<PageLayout> pages) {}

  private final Java2dFonts fonts = new Java2dFonts();
  private final Paper paper;
  private final String language;
  private final Booklet questions;
  private final Booklet key;

  /**
   * @param heading over all the exercises, or empty
   */
  public Worksheet(
      String heading,
      List<PrintedExercise> exercises,
      Paper paper,
      StageDetail detail,
      Narrator narrator) {
    Phrases words = narrator.phrases();
    Sheet sheet = new Sheet(narrator, Palette.LIGHT, new Typesetter(fonts));
    String title =
        !heading.isBlank()
            ? heading
            : exercises.size() == 1 ? exercises.get(0).title : words.text("worksheet.title");
    this.paper = paper;
    this.language = words.text("worksheet.language");
    this.questions =
        new Booklet(
            title, new WorksheetPages(sheet, paper, false).layOut(heading, exercises, detail));
    this.key =
        new Booklet(
            Phrases.joined(words.text("worksheet.key"), title),
            new WorksheetPages(sheet, paper, true).layOut(heading, exercises, detail));
  }

  /** The pages of the exercises, and then those of the key. */
  @Override
  public int count() {
    return questions.pages.size() + key.pages.size();
  }

  /** How many of the pages come before the key. */
  public int pagesOfExercises() {
    return questions.pages.size();
  }

  PageLayout layout(int page) {
    return page < pagesOfExercises()
        ? questions.pages.get(page)
        : key.pages.get(page - pagesOfExercises());
  }

  @Override
  public BufferedImage paint(int page, double width) {
    Pages.Size size = new Pages.Size((int) width, (int) (width * paper.height() / paper.width()));
    return PngPainter.paint(layout(page), size, fonts);
  }

  /** {@code NAME.html} and {@code NAME-key.html}, in the place of any other extension. */
  @Override
  public List<Path> filesFor(Path file) {
    String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    String extension = "." + ExportOptions.FileType.HTML.extension();
    boolean isHtml =
        ExportOptions.FileType.of(file).equals(Optional.of(ExportOptions.FileType.HTML));
    return List.of(
        isHtml ? file : file.resolveSibling(stem + extension),
        file.resolveSibling(stem + "-key" + extension));
  }

  @Override
  public void write(int file, OutputStream out, DoubleConsumer progress) throws IOException {
    Booklet booklet = List.of(questions, key).get(file);
    String title = Html.escaped(Typesetter.printable(booklet.title));
    out.write(HEAD.formatted(language, title, paper.id()).getBytes(UTF_8));
    for (int page = 0; page < booklet.pages.size(); page++) {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException();
      }
      out.write(
          SvgPainter.encode(
              booklet.pages.get(page), new Pages.Size(paper.width(), paper.height())));
      progress.accept((page + 1.0) / booklet.pages.size());
    }
    out.write("</body>\n</html>\n".getBytes(UTF_8));
  }
}
