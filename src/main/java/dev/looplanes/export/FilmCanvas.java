package dev.looplanes.export;

import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Shape;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a film shows so far. It paints again only around the shapes that have changed. */
final class FilmCanvas {
  /** A shape in pixels. */
  private record Placed(Shape shape, Rectangle bounds) {}

  private final Rectangle screen;
  private final ColourTable colours;
  private final Java2dFonts fonts;
  private final byte[] pixels;
  private List<Placed> shown = List.of();

  FilmCanvas(Pages.Size size, ColourTable colours, Java2dFonts fonts) {
    this.screen = new Rectangle(size.width(), size.height());
    this.colours = colours;
    this.fonts = fonts;
    this.pixels = new byte[size.width() * size.height()];
    Arrays.fill(pixels, (byte) ColourTable.TRANSPARENT);
  }

  /** Gives the pixels that this changes, if there are any. */
  GifWriter.@Nullable Patch show(PageLayout frame) {
    List<Rectangle> damage =
        replaceShapes(
            new Group(frame.shapes(), 0)
                .placed(new Point(0, 0), screen.width / frame.width())
                .shapes());
    Rectangle whole = damage.stream().reduce(Rectangle::union).orElse(null);
    if (whole == null) {
      return null;
    }
    BufferedImage patch =
        new BufferedImage(
            whole.width, whole.height, BufferedImage.TYPE_BYTE_INDEXED, colours.model());
    byte[] changes = bytesOf(patch);
    Arrays.fill(changes, (byte) ColourTable.TRANSPARENT);
    boolean hasChanged = false;
    for (Rectangle area : damage) {
      hasChanged |= repaint(area, changes, whole);
    }
    return hasChanged ? new GifWriter.Patch(whole.x, whole.y, patch) : null;
  }

  /** Gives the areas in which a shape has come, gone or changed its depth. None overlap. */
  private List<Rectangle> replaceShapes(List<Shape> shapes) {
    Map<Shape, Deque<Integer>> earlier = new HashMap<>();
    for (int i = 0; i < shown.size(); i++) {
      earlier.computeIfAbsent(shown.get(i).shape, unused -> new ArrayDeque<>(1)).add(i);
    }
    List<Rectangle> damage = new ArrayList<>();
    List<Placed> next = new ArrayList<>();
    int depth = -1;
    for (Shape shape : shapes) {
      Deque<Integer> same = earlier.get(shape);
      int was = same == null || same.isEmpty() ? -1 : same.remove();
      Placed placed = was < 0 ? new Placed(shape, ShapeBounds.of(shape, fonts)) : shown.get(was);
      next.add(placed);
      if (was > depth) {
        depth = was;
      } else {
        merge(placed.bounds, damage);
      }
    }
    for (Deque<Integer> gone : earlier.values()) {
      gone.forEach(i -> merge(shown.get(i).bounds, damage));
    }
    shown = next;
    return damage;
  }

  private void merge(Rectangle bounds, List<Rectangle> damage) {
    Rectangle area = bounds.intersection(screen);
    if (area.isEmpty()) {
      return;
    }
    for (int i = 0; i < damage.size(); ) {
      if (damage.get(i).intersects(area)) {
        area.add(damage.remove(i));
        i = 0;
      } else {
        i++;
      }
    }
    damage.add(area);
  }

  /** Notes each pixel that changes, in a patch with the given bounds. Tells whether any does. */
  private boolean repaint(Rectangle area, byte[] changes, Rectangle patch) {
    List<Shape> within =
        shown.stream().filter(one -> one.bounds.intersects(area)).map(Placed::shape).toList();
    PageLayout part =
        new PageLayout(
            "",
            area.width,
            area.height,
            new Group(within, 0).placed(new Point(-area.x, -area.y), 1).shapes());
    byte[] bgr = bytesOf(PngPainter.paint(part, new Pages.Size(area.width, area.height), fonts));
    boolean hasChanged = false;
    int read = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
      for (int x = area.x; x < area.x + area.width; x++, read += 3) {
        byte index =
            colours.indexOf(
                (bgr[read] & 0xff)
                    | ((bgr[read + 1] & 0xff) << 8)
                    | ((bgr[read + 2] & 0xff) << 16));
        if (pixels[y * screen.width + x] != index) {
          pixels[y * screen.width + x] = index;
          changes[(y - patch.y) * patch.width + x - patch.x] = index;
          hasChanged = true;
        }
      }
    }
    return hasChanged;
  }

  private static byte[] bytesOf(BufferedImage image) {
    return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
  }
}
