package dev.looplanes.ui.playback;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Event;
import dev.looplanes.ui.common.FittedText;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The sentence that says why the current step happens now. */
public final class ReasonView extends HBox {
  private final Words words;
  private final Label lead = Styles.label("", "reason-lead");
  private final Label count = Styles.label("", "reason-count");
  private final SentenceView sentence = new SentenceView();
  private @Nullable Button more;

  public ReasonView(PlaybackViewModel playback, Words words) {
    this.words = words;
    VBox heading =
        Styles.styled(new VBox(Styles.rigid(lead), Styles.rigid(count)), "reason-heading");
    FittedText fitted = new FittedText(sentence);
    Styles.styled(this, "reason").getChildren().addAll(heading, fitted);
    setId("reason");
    setHgrow(fitted, Priority.ALWAYS);
    Runnable update =
        () ->
            Optional.ofNullable(playback.aside().getValue())
                .ifPresentOrElse(
                    this::show,
                    () ->
                        Optional.ofNullable(playback.moment().get())
                            .ifPresentOrElse(this::show, this::clear));
    playback.moment().subscribe(now -> update.run());
    words.onSwitch(update);
    playback.aside().subscribe((before, aside) -> update.run());
  }

  /** The button is made when an answer first has more to offer. */
  private void offer(Explanation.@Nullable More offered) {
    if (more == null && offered != null) {
      more = Styles.rigid(new Button());
      more.setId("ask-why");
      getChildren().add(more);
    }
    if (more != null) {
      Styles.setShown(more, offered != null);
      if (offered != null) {
        more.setText(offered.name());
        more.setOnAction(event -> offered.action().run());
      }
    }
  }

  private void clear() {
    offer(null);
    lead.setText("");
    count.setText("");
    sentence.show(Sentence.plain(""));
  }

  private void show(Explanation aside) {
    offer(aside.more());
    Styles.inLane(lead, aside.lane());
    lead.setText(aside.lead());
    count.setText(aside.note());
    sentence.show(aside.sentence());
  }

  private void show(Moment now) {
    offer(null);
    Styles.inLane(lead, now.lane());
    lead.setText(
        words.get(now.step().event() instanceof Event.Ended ? "reason.end" : "reason.lead"));
    count.setText(words.get("reason.count", now.index() + 1, now.trace().steps().size()));
    sentence.show(words.narrator().reason(now.trace(), now.index()));
  }
}
