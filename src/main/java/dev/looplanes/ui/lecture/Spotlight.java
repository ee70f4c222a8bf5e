package dev.looplanes.ui.lecture;

import dev.looplanes.lessons.Look;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.stage.StageView;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Outlines the part of the window that a stop looks at, and dims the others. */
public final class Spotlight {
  private Spotlight() {}

  public static void follow(
      ObservableValue<@Nullable Look> look,
      StageView stage,
      Node code,
      Node console,
      Node timeline) {
    Map<Look, Node> parts =
        Map.of(Look.Area.CODE, code, Look.Area.CONSOLE, console, Look.Area.TIMELINE, timeline);
    look.subscribe(
        now -> {
          boolean points = now != null && now != Look.Area.NOWHERE;
          parts.forEach(
              (own, part) -> {
                Styles.setState(part, "looked-at", own.equals(now));
                Styles.setState(part, "dimmed", points && !own.equals(now));
              });
          stage.lookAt(now);
        });
  }
}
