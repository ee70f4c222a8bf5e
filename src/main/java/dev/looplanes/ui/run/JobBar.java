package dev.looplanes.ui.run;

import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;

/** Progress and Cancel while a job is slow, and the way to start it again once it has stopped. */
public final class JobBar extends HBox {
  /** The keys are those of what to say while it is slow, and once it has stopped. */
  public JobBar(String id, BackgroundJob job, String slowKey, String stoppedKey, Words words) {
    ProgressBar progress = Styles.rigid(new ProgressBar());
    Label message = Styles.label("");
    Button action = Styles.rigid(new Button());
    setId(id);
    Styles.styled(this, "job-bar").getChildren().addAll(progress, message, action);
    job.state()
        .subscribe(
            state -> {
              boolean slow = state == BackgroundJob.State.SLOW;
              Styles.setShown(this, state.needsAttention());
              Styles.setShown(progress, slow);
              message.textProperty().bind(words.live(slow ? slowKey : stoppedKey));
              action.textProperty().bind(words.live(slow ? "run.cancel" : "job.retry"));
              action.setOnAction(slow ? event -> job.stop() : event -> job.retry());
            });
  }
}
