package dev.looplanes.export;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class ParagraphsTest {
  private static final Sentence PROSE =
      Sentence.marked("First.\n\nSecond:\n• one aaaaaaaaaaaaaaa\n• `<two>`");

  private final Sheet sheet =
      new Sheet(
          new Narrator(Locale.ENGLISH),
          Palette.LIGHT,
          new Typesetter((text, style) -> 10.0 * text.length()));

  private static Shape.Text starting(String start, List<Shape> shapes) {
    return shapes.stream()
        .filter(Shape.Text.class::isInstance)
        .map(Shape.Text.class::cast)
        .filter(text -> text.text().startsWith(start))
        .findFirst()
        .orElseThrow();
  }

  private static void assertSetInParagraphs(List<Shape> shapes) {
    Shape.Text second = starting("Second", shapes);
    Shape.Text item = starting("•", shapes);
    double row = item.baseline() - second.baseline();

    assertThat(row).isPositive();
    assertThat(second.baseline() - starting("First", shapes).baseline()).isGreaterThan(1.3 * row);
    assertThat(item.left()).isEqualTo(second.left());
    assertThat(starting("aaa", shapes).left()).isEqualTo(item.left() + 20);
  }

  @Test
  void aSlideKeepsThem() {
    assertSetInParagraphs(
        sheet.aside(new Panels(sheet).card(PROSE, 10, Palette.LIGHT.text()), 216, 0).shapes());
  }

  @Test
  void aWorksheetKeepsThem() {
    assertSetInParagraphs(
        PrintedText.joined(
                new PrintedText(sheet).paragraph(PROSE, PrintedText.PROSE, PrintedText.INK, 200))
            .shapes());
  }

  @Test
  void aPageKeepsThem() {
    assertThat(Html.of(PROSE).lines())
        .containsExactly(
            "<span class=\"prose-line\">First.</span>",
            "<span class=\"prose-gap\"></span>",
            "<span class=\"prose-line\">Second:</span>",
            "<span class=\"prose-item\">• one aaaaaaaaaaaaaaa</span>",
            "<span class=\"prose-item\">• <code>&lt;two&gt;</code></span>");
  }
}
