package dev.looplanes.export;

import dev.looplanes.scene.draw.Group;
import dev.looplanes.scene.draw.Part;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Sheet;
import java.util.List;

/** Puts parts above and beside each other. */
final class Grid {
  static final double GAP = 12;
  static final double BETWEEN_COLUMNS = 24;

  private final Sheet sheet;

  Grid(Sheet sheet) {
    this.sheet = sheet;
  }

  Part stack(Part... parts) {
    return stack(List.of(parts));
  }

  /** Each is offered all the room that those below it do not need. */
  Part stack(List<Part> parts) {
    return place -> {
      double y = place.top();
      double bottom = y;
      for (int i = 0; i < parts.size(); i++) {
        double room = 0;
        if (place.height() > 0) {
          double below = sheet.heightOf(stack(parts.subList(i + 1, parts.size())), place.width());
          room = Math.max(0, place.bottom() - y - (below > 0 ? below + GAP : 0));
        }
        double end = parts.get(i).draw(new Rect(place.left(), place.right(), y, room));
        if (end > y) {
          bottom = end;
          y = end + GAP;
        }
      }
      return bottom;
    };
  }

  /** A stack whose parts share the spare room equally. */
  Part evenly(List<Part> parts) {
    return place -> {
      double spare = Math.max(0, place.height() - sheet.heightOf(stack(parts), place.width()));
      double y = place.top();
      for (Part part : parts) {
        double room = sheet.heightOf(part, place.width()) + spare / parts.size();
        y = part.draw(new Rect(place.left(), place.right(), y, room)) + GAP;
      }
      return y - GAP;
    };
  }

  /**
   * The first has the given width and the second the rest. Both are offered the taller's height.
   */
  Part beside(Part first, double width, Part second) {
    return place -> {
      double rest = place.width() - width - GAP;
      double height =
          Math.max(
              place.height(), Math.max(sheet.heightOf(first, width), sheet.heightOf(second, rest)));
      return Math.max(
          first.draw(new Rect(place.left(), place.left() + width, place.top(), height)),
          second.draw(new Rect(place.right() - rest, place.right(), place.top(), height)));
    };
  }

  /** One part, or two of equal width. */
  Part abreast(List<Part> parts) {
    return parts.size() == 1
        ? parts.get(0)
        : place -> beside(parts.get(0), (place.width() - GAP) / 2, parts.get(1)).draw(place);
  }

  /** So many columns of equal width, of which the parts take the first. */
  static Part columns(List<Part> parts, int count) {
    return place -> {
      double width = widthOfColumn(place.width(), count);
      double bottom = place.top();
      for (int i = 0; i < parts.size(); i++) {
        Rect column = Rect.at(place.left() + i * (width + BETWEEN_COLUMNS), place.top(), width, 0);
        bottom = Math.max(bottom, parts.get(i).draw(column));
      }
      return bottom;
    };
  }

  static double widthOfColumn(double width, int count) {
    return (width + BETWEEN_COLUMNS) / count - BETWEEN_COLUMNS;
  }

  /** The part, in just the room that the other would take. */
  Part inPlaceOf(Part other, Part part) {
    return place -> {
      double height = sheet.aside(other, place.width(), place.height()).height();
      part.draw(new Rect(place.left(), place.right(), place.top(), height));
      return place.top() + height;
    };
  }

  Part enlarged(Part part, double zoom) {
    return place -> {
      Group block =
          sheet
              .aside(part, place.width() / zoom, place.height() / zoom)
              .placed(new Point(place.left(), place.top()), zoom);
      block.shapes().forEach(sheet::add);
      return place.top() + block.height();
    };
  }

  /** The part, declining any room that it is offered. */
  static Part rigid(Part part) {
    return place -> part.draw(new Rect(place.left(), place.right(), place.top(), 0));
  }
}
