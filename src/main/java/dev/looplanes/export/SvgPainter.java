package dev.looplanes.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.scene.draw.Face;
import dev.looplanes.scene.draw.Painter;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Stroke;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Writes shapes as SVG, in which text stays text. */
final class SvgPainter implements Painter {
  /** Some viewers ignore a text's length. Arial is narrower than Inter, so nothing overlaps. */
  private static final String SANS_SERIF = "Arial, sans-serif";

  private final StringBuilder svg = new StringBuilder();

  private SvgPainter() {}

  static byte[] encode(PageLayout layout, Pages.Size size) {
    SvgPainter painter = new SvgPainter();
    painter.line(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'"
            + " viewBox='0 0 %.0f %.0f' style='font-variant-ligatures:none'>",
        size.width(), size.height(), layout.width(), layout.height());
    painter.line("<title>%s</title>", escaped(layout.title()));
    layout.shapes().forEach(shape -> shape.paintOn(painter));
    painter.line("</svg>");
    return painter.svg.toString().getBytes(UTF_8);
  }

  @Override
  public void paint(Shape.Box box) {
    line(
        "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' rx='%.1f' fill='%s'%s/>",
        box.x(),
        box.y(),
        box.width(),
        box.height(),
        box.radius(),
        box.fill() == null ? "none" : box.fill().hex(),
        box.outline() == null ? "" : attributesOf(box.outline()));
  }

  /** The length is given so that the layout holds where the viewer lacks the font. */
  @Override
  public void paint(Shape.Text text) {
    Face face = text.style().face();
    line(
        "<text x='%.1f' y='%.1f' textLength='%.1f' font-family='%s, %s' font-size='%.2f'"
            + " font-weight='%d' fill='%s' xml:space='preserve'>%s</text>",
        text.x(),
        text.baseline(),
        text.width(),
        face.family(),
        face == Face.MONO || face == Face.MONO_BOLD ? "monospace" : SANS_SERIF,
        text.style().size(),
        face.weight(),
        text.colour().hex(),
        escaped(text.text()));
  }

  @Override
  public void paint(Shape.Line line) {
    line(
        "<polyline points='%s' fill='none' stroke='%s' stroke-width='%.1f'/>",
        points(line.points()), line.colour().hex(), line.thickness());
  }

  @Override
  public void paint(Shape.Polygon polygon) {
    line("<polygon points='%s' fill='%s'/>", points(polygon.corners()), polygon.fill().hex());
  }

  private static String attributesOf(Stroke stroke) {
    String solid =
        String.format(
            Locale.ROOT,
            " stroke='%s' stroke-width='%.1f'",
            stroke.colour().hex(),
            stroke.thickness());
    List<Double> dashes = stroke.dashes();
    return dashes.isEmpty()
        ? solid
        : solid
            + String.format(
                Locale.ROOT, " stroke-dasharray='%.1f %.1f'", dashes.get(0), dashes.get(1));
  }

  private static String points(List<Point> points) {
    return points.stream()
        .map(point -> String.format(Locale.ROOT, "%.1f,%.1f", point.x(), point.y()))
        .collect(Collectors.joining(" "));
  }

  /** The typesetter has already spelt out the characters that XML cannot hold. */
  private static String escaped(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  // The annotation that this check asks for would be one more dependency.
  @SuppressWarnings("AnnotateFormatMethod")
  private void line(String format, Object... arguments) {
    svg.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }
}
