package dev.looplanes.scene.stage;

import dev.looplanes.scene.draw.Colour;
import dev.looplanes.scene.draw.Point;
import dev.looplanes.scene.draw.Rect;
import dev.looplanes.scene.draw.Shape;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.TextStyle;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.stage.layout.StageType;
import dev.looplanes.scene.stage.layout.Zones;
import dev.looplanes.scene.stage.state.LoopStatus;
import dev.looplanes.trace.Lane;
import java.util.ArrayList;
import java.util.List;

/** The words inside the track, and the place that they take. */
record Caption(List<Shape.Text> lines, Rect place) {
  private static final double LEADING = 3;

  static Caption of(LoopStatus loop, Rect room, Sheet sheet, StageType type) {
    Typesetter typesetter = sheet.type();
    Lane lane = loop.remarkLane();
    TextStyle style = lane == null ? type.hint() : type.status();
    Colour colour = lane == null ? sheet.palette().muted() : sheet.palette().of(lane);
    List<String> remark = wrapped(loop.remark(), style, room, typesetter);
    double height = (remark.size() + 1) * Zones.CAPTION_LINE;
    Point middle =
        new Point(room.centre().x(), room.middle() - height / 2 + Zones.CAPTION_LINE / 2);
    List<Shape.Text> lines = new ArrayList<>();
    lines.add(
        centred(
            typesetter.fit(loop.heading(), StageType.TITLE, room.width()),
            StageType.TITLE,
            sheet.palette().text(),
            middle,
            typesetter));
    for (String line : remark) {
      lines.add(
          centred(
              line.strip(),
              style,
              colour,
              new Point(middle.x(), middle.y() + lines.size() * Zones.CAPTION_LINE),
              typesetter));
    }
    double width = lines.stream().mapToDouble(Shape.Text::width).max().orElse(0);
    return new Caption(
        lines,
        Rect.at(
            middle.x() - width / 2,
            room.middle() - height / 2 + LEADING,
            width,
            height - 2 * LEADING));
  }

  private static List<String> wrapped(
      String remark, TextStyle style, Rect room, Typesetter typesetter) {
    int most = (int) (room.height() / Zones.CAPTION_LINE) - 1;
    List<String> lines = new ArrayList<>(typesetter.wrap(remark, style, room.width() + 0.01));
    if (lines.size() > most) {
      List<String> rest = lines.subList(most - 1, lines.size());
      String last = typesetter.fit(String.join("", rest), style, room.width());
      rest.clear();
      lines.add(last);
    }
    return lines;
  }

  private static Shape.Text centred(
      String text, TextStyle style, Colour colour, Point middle, Typesetter typesetter) {
    return typesetter.set(
        text,
        style,
        colour,
        middle.x() - typesetter.width(text, style) / 2,
        middle.y(),
        Shape.ALWAYS);
  }

  void draw(Sheet sheet) {
    lines.forEach(sheet::add);
  }
}
