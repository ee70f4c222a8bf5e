package dev.looplanes.export;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Painter;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Stroke;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;

/** Paints with Java2D, which needs no display. */
final class PngPainter implements Painter {

  private final Graphics2D graphics;
  private final Java2dFonts fonts;

  private PngPainter(Graphics2D graphics, Java2dFonts fonts) {
    this.graphics = graphics;
    this.fonts = fonts;
  }

  static BufferedImage paint(PageLayout layout, Pages.Size size, Java2dFonts fonts) {
    BufferedImage image =
        new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.scale(size.width() / layout.width(), size.height() / layout.height());
    Painter painter = new PngPainter(graphics, fonts);
    layout.shapes().forEach(shape -> shape.paintOn(painter));
    graphics.dispose();
    return image;
  }

  static byte[] encode(BufferedImage image) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }

  @Override
  public void paint(Shape.Box box) {
    double arc = 2 * box.radius();
    RoundRectangle2D outline =
        new RoundRectangle2D.Double(box.x(), box.y(), box.width(), box.height(), arc, arc);
    if (box.fill() != null) {
      use(box.fill());
      graphics.fill(outline);
    }
    if (box.outline() != null) {
      use(box.outline().colour());
      graphics.setStroke(strokeOf(box.outline()));
      graphics.draw(outline);
    }
  }

  @Override
  public void paint(Shape.Text text) {
    use(text.colour());
    graphics.fill(fonts.outline(text));
  }

  @Override
  public void paint(Shape.Line line) {
    use(line.colour());
    graphics.setStroke(
        new BasicStroke((float) line.thickness(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND));
    graphics.draw(through(line.points()));
  }

  @Override
  public void paint(Shape.Polygon polygon) {
    use(polygon.fill());
    graphics.fill(through(polygon.corners()));
  }

  private static BasicStroke strokeOf(Stroke stroke) {
    List<Double> dashes = stroke.dashes();
    return new BasicStroke(
        (float) stroke.thickness(),
        BasicStroke.CAP_BUTT,
        BasicStroke.JOIN_ROUND,
        1,
        dashes.isEmpty()
            ? null
            : new float[] {dashes.get(0).floatValue(), dashes.get(1).floatValue()},
        0);
  }

  private void use(Colour colour) {
    graphics.setColor(new Color(colour.rgb()));
  }

  private static Path2D through(List<Point> points) {
    Path2D path = new Path2D.Double();
    path.moveTo(points.get(0).x(), points.get(0).y());
    points.stream().skip(1).forEach(point -> path.lineTo(point.x(), point.y()));
    return path;
  }
}
