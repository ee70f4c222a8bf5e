package dev.looplanes.export.page;

import static dev.looplanes.export.Html.escaped;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.export.ExportOptions;
import dev.looplanes.export.Exported;
import dev.looplanes.narration.Narrator;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A page for each of several programs, and last an index. A program is run only for its page. */
public final class CourseSite implements Exported {
  private static final String INDEX = "index.html";

  /**
   * One of the programs.
   *
   * @param fileName that of the program, after which its page is named
   * @param chapter may be empty
   */
  public record Entry(
      String fileName,
      String chapter,
      String title,
      ExportOptions options,
      Supplier<PageSubject> subject) {}

  private final String title;
  private final List<Entry> entries;
  private final Narrator narrator;
  private final List<String> names = new ArrayList<>();

  /** An empty title stands for the usual one. */
  public CourseSite(String title, List<Entry> entries, Narrator narrator) {
    this.title = title.isEmpty() ? narrator.phrases().text("player.course") : title;
    this.entries = entries;
    this.narrator = narrator;
    // In lower case, as some file systems tell no other difference.
    Set<String> taken = new HashSet<>(Set.of(INDEX));
    for (Entry entry : entries) {
      String stem = Exported.stemOf(entry.fileName);
      String name = stem + ".html";
      for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
        name = stem + "_" + number + ".html";
      }
      names.add(name);
    }
  }

  @Override
  public int count() {
    return entries.size();
  }

  @Override
  public BufferedImage paint(int picture, double width) {
    return pageOf(picture).paint(0, width);
  }

  /** In that file's folder, under names of their own. */
  @Override
  public List<Path> filesFor(Path file) {
    return Stream.concat(names.stream(), Stream.of(INDEX)).map(file::resolveSibling).toList();
  }

  @Override
  public void write(int file, OutputStream out, DoubleConsumer progress) throws IOException {
    if (file < entries.size()) {
      pageOf(file).write(0, out, progress);
      return;
    }
    Map<String, String> markup =
        Map.of(
            "title",
            escaped(title),
            "contents",
            contents(),
            "style",
            Template.resource("page.css") + new PageColours().styleSheet());
    out.write(Template.fill("index.html", markup, narrator.phrases()).getBytes(UTF_8));
  }

  private PlayingPage pageOf(int index) {
    String links =
        link(INDEX, "contents", narrator.phrases().text("player.contents"))
            + (index == 0
                ? ""
                : link(
                    names.get(index - 1),
                    "prev",
                    "← " + narrator.phrases().text("player.previous")))
            + (index + 1 == entries.size()
                ? ""
                : link(
                    names.get(index + 1), "next", narrator.phrases().text("player.next") + " →"));
    Entry entry = entries.get(index);
    return new PlayingPage(entry.subject.get(), narrator, entry.options, links);
  }

  private String contents() {
    StringBuilder html = new StringBuilder();
    for (int i = 0; i < entries.size(); i++) {
      String chapter = entries.get(i).chapter;
      if (i == 0 || !chapter.equals(entries.get(i - 1).chapter)) {
        html.append(i == 0 ? "" : "</ol></section>")
            .append("<section class='card'>")
            .append(chapter.isEmpty() ? "" : "<h2>" + escaped(chapter) + "</h2>")
            .append("<ol start='")
            .append(i + 1)
            .append("'>");
      }
      html.append("<li>")
          .append(link(names.get(i), "bookmark", entries.get(i).title))
          .append("</li>");
    }
    return html.append("</ol></section>").toString();
  }

  private static String link(String file, String relation, String text) {
    String address = URLEncoder.encode(file, UTF_8).replace("+", "%20");
    return "<a rel='" + relation + "' href='" + address + "'>" + escaped(text) + "</a>";
  }
}
