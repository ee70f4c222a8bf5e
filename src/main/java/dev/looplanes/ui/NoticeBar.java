package dev.looplanes.ui;

import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;

/** Shows notices in a bar over the foot of the window. */
final class NoticeBar extends HBox implements Notices {
  private final Node alert = Icon.ALERT.node();
  private final Label message = Styles.label("");
  private final PauseTransition reading = new PauseTransition(Duration.seconds(3));

  /** The last two at most. Empty while good news is shown. */
  private List<Supplier<String>> warnings = List.of();

  NoticeBar(Words words) {
    Button close = Styles.rigid(Styles.styled(new Button("", Icon.WRONG.node()), "icon-only"));
    close.accessibleTextProperty().bind(words.live("notice.dismiss"));
    close.setOnAction(event -> setVisible(false));
    message.setWrapText(true);
    Styles.styled(this, "notification-bar").getChildren().addAll(alert, message, close);
    setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    StackPane.setAlignment(this, Pos.BOTTOM_CENTER);
    setMinWidth(0);
    setVisible(false);
    reading.setOnFinished(event -> setVisible(false));
    words.onSwitch(
        () -> {
          if (warnings.isEmpty()) {
            setVisible(false);
          } else {
            message.setText(warningsText());
          }
        });
  }

  @Override
  public void tell(String text) {
    warnings = List.of();
    show(text, false);
    reading.playFromStart();
  }

  @Override
  public void warn(Supplier<String> wording) {
    reading.stop();
    // The warning before it may not have been read yet.
    Supplier<String> last =
        isVisible() && !warnings.isEmpty() ? warnings.get(warnings.size() - 1) : wording;
    warnings = last.get().equals(wording.get()) ? List.of(wording) : List.of(last, wording);
    show(warningsText(), true);
  }

  private String warningsText() {
    return warnings.stream().map(Supplier::get).collect(Collectors.joining("\n"));
  }

  private void show(String text, boolean bad) {
    Styles.setShown(alert, bad);
    message.setText(text);
    setVisible(true);
  }
}
