package dev.looplanes.export;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Painter;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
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

  private static final BasicStroke DASHED =
      new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0);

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
      use(box.outline());
      graphics.setStroke(box.dashed() ? DASHED : new BasicStroke(1));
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
  public void paint(Shape.Arrow arrow) {
    paint(arrow.shaft());
    graphics.fill(through(arrow.head()));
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
