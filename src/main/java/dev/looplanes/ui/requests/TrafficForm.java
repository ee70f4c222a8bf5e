package dev.looplanes.ui.requests;

import dev.looplanes.narration.RequestWords;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.traffic.BadTraffic;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The part of the run options that sends requests and gives replies. */
public final class TrafficForm extends VBox {
  private final TrafficViewModel model;
  private final Words words;
  private final TextField request = new TextField();
  private final TextField reply = new TextField();

  public TrafficForm(RunViewModel run, Words words) {
    this.model = new TrafficViewModel(run);
    this.words = words;
    request.setId("request");
    reply.setId("reply");
    reply.promptTextProperty().bind(words.live("replies.prompt"));
    VBox requests =
        section(
            words.label("requests.caption"),
            new TrafficLines(model.requests, "requests.numbered", request, words),
            request,
            List.of(
                button("send-now", "requests.now", () -> send(model::sendNow)),
                button("send-series", "requests.series", () -> send(model::sendSeries))),
            remark(model.requests, "requests.note"));
    VBox replies =
        section(
            words.label("replies.caption"),
            new TrafficLines(model.replies, "replies.numbered", reply, words),
            reply,
            List.of(button("give-reply", "replies.add", this::giveReply)),
            remark(model.replies, "replies.note"));
    Styles.styled(this, "traffic").getChildren().addAll(requests, replies);
    run.runtimeProperty()
        .subscribe(runtime -> Styles.setShown(requests, runtime != Environment.BROWSER));
  }

  /** Fills in what the run suggests, and gives the field that it calls for, if it calls for one. */
  public Optional<TextField> prepare() {
    request.setText(model.suggestedRequest());
    Optional<String> wanted = model.suggestedReply();
    if (reply.getText().isBlank()) {
      wanted.ifPresent(reply::setText);
    }
    return wanted
        .map(start -> reply)
        .or(() -> Optional.of(request).filter(field -> model.listens()));
  }

  private void send(Predicate<String> sending) {
    if (sending.test(request.getText())) {
      request.setText(model.suggestedRequest());
      request.selectAll();
    }
  }

  private void giveReply() {
    if (model.replies.add(reply.getText())) {
      reply.clear();
    }
  }

  private Button button(String id, String key, Runnable action) {
    Button button = Styles.rigid(words.on(new Button(), key));
    button.setId(id);
    button.setOnAction(event -> action.run());
    return button;
  }

  /** Enter in the field presses the first button. */
  private static VBox section(
      Label caption, TrafficLines lines, TextField field, List<Button> buttons, Label remark) {
    caption.setLabelFor(field);
    field.setOnAction(event -> buttons.get(0).fire());
    HBox.setHgrow(field, Priority.ALWAYS);
    HBox entry = Styles.styled(new HBox(field), "traffic-row");
    entry.getChildren().addAll(buttons);
    return Styles.styled(new VBox(caption, lines, entry, remark), "traffic-section");
  }

  /** How to write one, or what is wrong with the last. */
  private Label remark(TrafficList list, String noteKey) {
    Label remark = Styles.label("", "option-note", "traffic-remark");
    remark.setMinHeight(USE_PREF_SIZE);
    Runnable update =
        () -> {
          BadTraffic mistake = list.mistake().getValue();
          Styles.setState(remark, "refused", mistake != null);
          remark.setText(
              mistake == null
                  ? words.get(noteKey)
                  : new RequestWords(words.narrator().phrases()).of(mistake));
        };
    list.mistake().subscribe(mistake -> update.run());
    words.onSwitch(update);
    return remark;
  }
}
