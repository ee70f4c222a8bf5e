package dev.looplanes.export;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Stroke;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What pictures have around their timelines: headings, banners and framed panels. */
final class Panels {
  /** Between a frame and what it holds. */
  static final double PADDING = 12;

  /** What a panel adds to the height of what it holds. */
  static final double PANEL_HEIGHT = 38;

  private static final double BETWEEN = 18;

  /** In rows. */
  private static final double BETWEEN_PARAGRAPHS = 0.45;

  private static final double BANNER_SIZE = 15;
  private static final double SUMMARY_SIZE = 17.5;
  private static final TextStyle VERDICT = new TextStyle(Face.SEMI_BOLD, 15);
  private static final TextStyle PROSE = new TextStyle(Face.REGULAR, 15);
  private static final TextStyle SIDE = new TextStyle(Face.BOLD, 19);

  /** A unit stays with its number. */
  private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<= )(?![mµ]?s\\b)");

  private final Sheet sheet;
  private final Palette palette;

  Panels(Sheet sheet) {
    this.sheet = sheet;
    this.palette = sheet.palette();
  }

  /** Where the width is short, the title gives way first, and then the verdict takes a row. */
  Part heading(String title, TextStyle style, String subtitle, @Nullable Verdict verdict) {
    return place -> {
      Typesetter type = sheet.type();
      double middle = place.top() + 0.6 * style.size();
      double small = middle + 0.36 * (style.size() - PROSE.size());
      double bottom = place.top() + 1.1 * style.size();
      double room = place.width() - type.width(subtitle, PROSE) - BETWEEN;
      if (verdict != null) {
        double width = widthOf(verdict, VERDICT) + BETWEEN;
        boolean fits = room - width >= Math.min(type.width(title, style), place.width() / 4);
        Point at =
            fits
                ? new Point(place.right() - width + BETWEEN, small)
                : new Point(place.left(), bottom + 13);
        draw(verdict, VERDICT, at, place.width());
        room -= fits ? width : 0;
        bottom += fits ? 0 : 20;
      }
      double x = sheet.write(title, style, palette.text(), new Point(place.left(), middle), room);
      sheet.write(
          subtitle,
          PROSE,
          palette.muted(),
          new Point(x + BETWEEN, small),
          place.right() - x - BETWEEN);
      return bottom;
    };
  }

  /** Names one side of a comparison. Settings that an edit left alone are in the subtitle. */
  Part headingOf(ShownRun side, Subject subject) {
    String settings = subject.edit() != null && subject.sharesSettings() ? "" : side.settings();
    return heading(side.name(), SIDE, settings, side.side().verdict());
  }

  double widthOf(Verdict verdict, TextStyle style) {
    return sheet.type().width(sheet.narrator().verdictOfRun(verdict), style);
  }

  void draw(Verdict verdict, TextStyle style, Point at, double room) {
    Colour colour =
        verdict.isFixed()
            ? palette.fixed()
            : verdict.isSteady() ? palette.muted() : palette.caution();
    sheet.write(sheet.narrator().verdictOfRun(verdict), style, colour, at, room);
  }

  Part note(String text) {
    return place -> {
      Point at = new Point(place.left(), place.top() + PageLayout.CODE_ROW / 2);
      sheet.write(text, PageLayout.CAPTION, palette.muted(), at, place.width());
      return place.top() + PageLayout.CODE_ROW;
    };
  }

  /** Nothing for a run that simply ran dry or answered all requests, or whose end is not shown. */
  Part ending(ShownRun run) {
    Optional<Ending> ending = run.trace().ending();
    if (!run.reachesTheEnd()
        || ending.isEmpty()
        || ending.get() instanceof Ending.RanDry
        || (ending.get() instanceof Ending.Served
            && run.trace().exchanges().stream().allMatch(Exchange::isAnswered))) {
      return Part.NOTHING;
    }
    Colour colour = PageLayout.isTrouble(ending.get()) ? palette.error() : palette.muted();
    return banner("", sheet.narrator().ending(run.trace()), colour, palette.tint(colour));
  }

  /** What sets two runs or two orders apart. A question does not say. */
  Part contrast(Subject subject) {
    return subject.isQuestion() ? Part.NOTHING : contrast(subject.contrast());
  }

  /** Says that a part of the export has run out of pages. */
  Part shortfall(Sentence sentence) {
    return banner("", sentence, palette.caution(), palette.marked());
  }

  Part explanation(Sentence sentence) {
    return banner(
        sheet.words().text("picture.question.why"), sentence, palette.fixed(), palette.stripe());
  }

  /** Prose in a frame that fills the height it is offered, in the middle of that. */
  Part card(Sentence sentence, double size, Colour colour) {
    return place -> {
      double margin = 0.8 * size;
      Part prose =
          within ->
              flow(
                      sentence,
                      size,
                      new Point(within.left(), within.top() + size / 2),
                      within,
                      sheet::add)
                  + size / 2;
      double needed = sheet.heightOf(prose, place.width() - 2 * margin);
      double height = Math.max(place.height(), needed + 1.2 * size);
      frame(place, place.top() + height, palette.stripe(), colour);
      prose.draw(
          new Rect(
              place.left() + margin,
              place.right() - margin,
              place.top() + (height - needed) / 2,
              0));
      return place.top() + height;
    };
  }

  private Part contrast(@Nullable Comparison comparison) {
    if (comparison == null) {
      return Part.NOTHING;
    }
    Contrast contrast = new Contrast(sheet.narrator(), comparison);
    return comparison.differs()
        ? banner(contrast.lead(), contrast.sentence(), palette.caution(), palette.marked())
        : banner(contrast.lead(), contrast.sentence(), palette.muted(), palette.stripe());
  }

  /** What an edit changed, as a slide's subtitle. */
  Part summary(@Nullable Comparison comparison) {
    return place -> {
      if (comparison == null) {
        return place.top();
      }
      Sentence sentence = new Contrast(sheet.narrator(), comparison).sentence();
      Point start = new Point(place.left(), place.top() + SUMMARY_SIZE / 2);
      return flow(sentence, SUMMARY_SIZE, start, place, sheet::add) + 0.8 * SUMMARY_SIZE;
    };
  }

  /** Why the last step that is shown happens. */
  Part reason(ShownRun run) {
    return banner(
        sheet.words().text("still.step", run.end(), run.whole().end()),
        sheet.narrator().reason(run.trace(), run.end() - 1),
        palette.muted(),
        palette.stripe());
  }

  private Part banner(String lead, Sentence sentence, Colour colour, Colour ground) {
    return place -> {
      Typesetter type = sheet.type();
      List<Shape> words = new ArrayList<>();
      double left = place.left() + PADDING;
      double right = place.right() - PADDING;
      double x = left;
      double y = place.top() + 1.2 * BANNER_SIZE;
      if (!lead.isEmpty()) {
        Shape.Text heading =
            type.set(lead, new TextStyle(Face.BOLD, BANNER_SIZE), colour, left, y, Shape.ALWAYS);
        words.add(heading);
        x = heading.right() + PADDING;
      }
      y = flow(sentence, BANNER_SIZE, new Point(x, y), new Rect(left, right, y, 0), words::add);
      double bottom = y + 1.2 * BANNER_SIZE;
      frame(place, bottom, ground, colour);
      words.forEach(sheet::add);
      return bottom;
    };
  }

  /** Sets a sentence from the point on, between the edges. Gives the middle of its last row. */
  private double flow(
      Sentence sentence, double size, Point start, Rect edges, Consumer<Shape> words) {
    double row = PageLayout.CODE_ROW * size / BANNER_SIZE;
    Point at = start;
    double last = start.y();
    for (Sentence line : sentence.lines()) {
      if (line.fragments().isEmpty()) {
        at = new Point(edges.left(), at.y() + BETWEEN_PARAGRAPHS * row);
      } else {
        last = flowLine(line, size, at, edges, words);
        at = new Point(edges.left(), last + row);
      }
    }
    return last;
  }

  private double flowLine(
      Sentence sentence, double size, Point start, Rect edges, Consumer<Shape> words) {
    Typesetter type = sheet.type();
    double indent = type.width(sentence.bullet(), new TextStyle(Face.REGULAR, size));
    double x = start.x();
    double y = start.y();
    for (Sentence.Fragment fragment : sentence.fragments()) {
      TextStyle style = new TextStyle(fragment.code() ? Face.MONO_BOLD : Face.REGULAR, size);
      for (String word : BETWEEN_WORDS.split(fragment.text(), -1)) {
        String fitted = type.fit(word, style, edges.width() - indent);
        if (x + type.width(fitted, style) > edges.right()) {
          x = edges.left() + indent;
          y += PageLayout.CODE_ROW * size / BANNER_SIZE;
        }
        if (!fitted.isBlank()) {
          words.accept(type.set(fitted, style, palette.text(), x, y, Shape.ALWAYS));
        }
        x += type.width(fitted, style);
      }
    }
    return y;
  }

  Part program(Part lines) {
    return panel(sheet.words().text("picture.program"), lines);
  }

  Part changes(Part lines) {
    return panel(sheet.words().text("edit.program"), lines);
  }

  Part output(ShownRun run, Part lines) {
    return panel(
        run.name().isEmpty()
            ? sheet.words().text("picture.output")
            : sheet.words().text("parting.output", run.name()),
        lines);
  }

  /** Fills the height that it is offered. */
  Part panel(String caption, Part contents) {
    return place -> {
      double left = place.left() + PADDING;
      double right = place.right() - PADDING;
      sheet.write(
          caption,
          PageLayout.CAPTION,
          palette.muted(),
          new Point(left, place.top() + 17),
          right - left);
      double end = contents.draw(new Rect(left, right, place.top() + PANEL_HEIGHT - 8, 0));
      double bottom = Math.max(place.bottom(), end + 8);
      frame(place, bottom, null, palette.rule());
      return bottom;
    };
  }

  private void frame(Rect place, double bottom, @Nullable Colour ground, Colour outline) {
    sheet.add(
        new Shape.Box(
            place.left(),
            place.top(),
            place.width(),
            bottom - place.top(),
            8,
            ground,
            Stroke.thin(outline),
            Shape.ALWAYS));
  }
}
