package dev.looplanes.export;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Painter;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The 255 colours of a film. Those of its shapes are exact, and the rest are the blends at their
 * smoothed edges, so nothing is dithered.
 */
final class ColourTable {
  static final int TRANSPARENT = 255;

  private static final int BLENDS_OF_AN_EDGE = 16;
  private static final int CACHE_BITS = 16;

  /** Gathers which colours a film has, and which of them meet. */
  static final class Survey implements Painter {
    private record Edge(Colour ink, Colour ground) {}

    private final Set<Colour> flat = new LinkedHashSet<>();
    private final Set<Edge> edges = new LinkedHashSet<>();
    private final List<Shape.Box> grounds = new ArrayList<>();

    void add(List<Shape> picture) {
      grounds.clear();
      picture.forEach(shape -> shape.paintOn(this));
    }

    @Override
    public void paint(Shape.Box box) {
      Point corner = new Point(box.x(), box.y());
      if (box.outline() != null) {
        meet(box.outline().colour(), corner);
      }
      if (box.fill() != null) {
        meet(box.fill(), corner);
        grounds.add(box);
        if (box.outline() != null) {
          edges.add(new Edge(box.outline().colour(), box.fill()));
        }
      }
    }

    @Override
    public void paint(Shape.Text text) {
      meet(text.colour(), new Point(text.x() + text.width() / 2, text.baseline()));
    }

    @Override
    public void paint(Shape.Line line) {
      meet(line.colour(), line.points().get(line.points().size() / 2));
    }

    @Override
    public void paint(Shape.Polygon polygon) {
      meet(polygon.fill(), polygon.corners().get(0));
    }

    private void meet(Colour ink, Point at) {
      flat.add(ink);
      for (int i = grounds.size() - 1; i >= 0; i--) {
        Shape.Box box = grounds.get(i);
        if (box.fill() != null
            && Rect.at(box.x(), box.y(), box.width(), box.height()).contains(at)) {
          edges.add(new Edge(ink, box.fill()));
          return;
        }
      }
    }

    /** After the flat colours, again and again the blend that is farthest from all so far. */
    ColourTable choose() {
      int[] blends =
          edges.stream()
              .flatMapToInt(
                  edge ->
                      IntStream.range(1, BLENDS_OF_AN_EDGE)
                          .map(
                              i ->
                                  edge.ground
                                      .towards(edge.ink, (double) i / BLENDS_OF_AN_EDGE)
                                      .rgb()))
              .distinct()
              .toArray();
      int[] exact = flat.stream().mapToInt(Colour::rgb).toArray();
      int[] errors = new int[blends.length];
      Arrays.fill(errors, Integer.MAX_VALUE);
      int[] chosen = new int[TRANSPARENT];
      int worst = 0;
      for (int i = 0; i < chosen.length; i++) {
        chosen[i] = i < exact.length ? exact[i] : blends[worst];
        for (int blend = 0; blend < blends.length; blend++) {
          errors[blend] = Math.min(errors[blend], distance(blends[blend], chosen[i]));
        }
        for (int blend = 0; blend < blends.length; blend++) {
          worst = errors[blend] > errors[worst] ? blend : worst;
        }
      }
      return new ColourTable(chosen);
    }
  }

  private final int[] colours;
  private final IndexColorModel model;
  private final int[] cachedColours = new int[1 << CACHE_BITS];
  private final byte[] cachedIndexes = new byte[1 << CACHE_BITS];

  private ColourTable(int[] colours) {
    this.colours = colours;
    this.model =
        new IndexColorModel(
            8, 256, Arrays.copyOf(colours, 256), 0, false, TRANSPARENT, DataBuffer.TYPE_BYTE);
    Arrays.fill(cachedColours, -1);
  }

  IndexColorModel model() {
    return model;
  }

  /** That of the nearest colour. */
  byte indexOf(int rgb) {
    int slot = (rgb * 0x9e3779b1) >>> (Integer.SIZE - CACHE_BITS);
    if (cachedColours[slot] != rgb) {
      int nearest = 0;
      int least = Integer.MAX_VALUE;
      for (int i = 0; i < colours.length; i++) {
        int distance = distance(rgb, colours[i]);
        if (distance < least) {
          least = distance;
          nearest = i;
        }
      }
      cachedColours[slot] = rgb;
      cachedIndexes[slot] = (byte) nearest;
    }
    return cachedIndexes[slot];
  }

  /** Squared, and weighted as the eye is: most for green. */
  private static int distance(int one, int other) {
    int red = (one >> 16) - (other >> 16);
    int green = ((one >> 8) & 0xff) - ((other >> 8) & 0xff);
    int blue = (one & 0xff) - (other & 0xff);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
  }
}
