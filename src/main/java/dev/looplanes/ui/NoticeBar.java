package dev.looplanes.ui;

import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Notices;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;

/** Shows notices in a bar that slides over the foot of the window. */
final class NoticeBar implements Notices {
  private final NotificationPane pane = new NotificationPane();
  private final PauseTransition reading = new PauseTransition(Duration.seconds(3));

  NoticeBar() {
    pane.setShowFromTop(false);
    reading.setOnFinished(event -> pane.hide());
  }

  NotificationPane pane() {
    return pane;
  }

  @Override
  public void tell(String message) {
    pane.setGraphic(null);
    show(message);
    reading.playFromStart();
  }

  @Override
  public void warn(String message) {
    reading.stop();
    pane.setGraphic(Icon.ALERT.node());
    show(message);
  }

  private void show(String message) {
    pane.setText(message);
    pane.show();
  }
}
