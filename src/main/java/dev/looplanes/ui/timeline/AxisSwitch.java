package dev.looplanes.ui.timeline;

import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;

/** The buttons "In order" and "To scale", of which one is always chosen. */
public final class AxisSwitch {
  private AxisSwitch() {}

  public static List<ToggleButton> buttons(ObjectProperty<Axis> axis, Words words) {
    // With no toggle group, which would keep Tab from the one that is not chosen.
    return Stream.of(Axis.values())
        .map(
            own -> {
              ToggleButton button =
                  new ToggleButton() {
                    @Override
                    public void fire() {
                      axis.set(own);
                    }
                  };
              words.on(
                  Styles.rigid(button),
                  own == Axis.ORDER ? "timeline.inOrder" : "timeline.toScale");

              button.setMaxWidth(Double.MAX_VALUE);
              axis.subscribe(now -> button.setSelected(now == own));

              return Styles.styled(button, "axis-" + Styles.nameOf(own));
            })
        .toList();
  }
}
