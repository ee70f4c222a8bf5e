package dev.looplanes.ui.playback;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Event;
import dev.looplanes.ui.common.FittedText;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The sentence that says why the current step happens now. */
public final class ReasonView extends HBox {
  private final Words words;
  private final Label lead = Styles.label("", "reason-lead");
  private final Label count = Styles.label("", "reason-count");
  private final SentenceView sentence = new SentenceView();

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

  private void clear() {
    lead.setText("");
    count.setText("");
    sentence.show(Sentence.plain(""));
  }

  private void show(Explanation aside) {
    Styles.inLane(lead, aside.lane());
    lead.setText(aside.lead());
    count.setText(aside.note());
    sentence.show(aside.sentence());
  }

  private void show(Moment now) {
    Styles.inLane(lead, now.lane());
    lead.setText(
        words.get(now.step().event() instanceof Event.Ended ? "reason.end" : "reason.lead"));
    count.setText(words.get("reason.count", now.index() + 1, now.trace().steps().size()));
    sentence.show(words.narrator().reason(now.trace(), now.index()));
  }
}
