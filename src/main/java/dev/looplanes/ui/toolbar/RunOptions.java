package dev.looplanes.ui.toolbar;

import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** The settings of a run that are seldom needed. */
final class RunOptions extends VBox {
  RunOptions(RunViewModel run, Words words) {
    Styles.styled(this, "run-options");
    TextField arguments = field("arguments", run.argumentsProperty());
    TextField click = field("click", run.clickProperty());
    click.setPromptText(words.get("options.click.prompt"));
    List<Node> ofNode =
        List.of(
            caption(words.get("options.arguments"), arguments),
            arguments,
            note(words.get("options.arguments.note")),
            internals(run, words),
            note(words.get("options.internals.note")),
            signals(run, words),
            note(words.get("options.signals.note")));
    List<Node> ofAPage =
        List.of(
            caption(words.get("options.click"), click),
            click,
            note(words.get("options.click.note")));
    run.runtimeProperty()
        .subscribe(
            runtime -> getChildren().setAll(runtime == Environment.BROWSER ? ofAPage : ofNode));
    focusedProperty()
        .subscribe(
            focused -> {
              if (focused) {
                (getChildren().contains(click) ? click : arguments).requestFocus();
              }
            });
  }

  private static TextField field(String id, StringProperty text) {
    TextField field = new TextField();
    field.setId(id);
    field.textProperty().bindBidirectional(text);
    return field;
  }

  private static Label caption(String name, TextField field) {
    Label caption = new Label(name);
    caption.setLabelFor(field);
    return caption;
  }

  private static Label note(String text) {
    return Styles.label(text, "option-note");
  }

  private static ToggleSwitch internals(RunViewModel run, Words words) {
    ToggleSwitch internals = new ToggleSwitch(words.get("options.internals"));
    internals.setId("internals");
    internals.setMaxWidth(Double.MAX_VALUE);
    internals.selectedProperty().bindBidirectional(run.showInternalsProperty());
    return internals;
  }

  private static HBox signals(RunViewModel run, Words words) {
    HBox buttons = Styles.styled(new HBox(), "signals");
    for (String signal : RunViewModel.SIGNALS) {
      Button send = new Button(words.get("run.send", signal));
      send.setOnAction(event -> run.send(signal));
      buttons.getChildren().add(send);
    }
    Button withdraw = new Button(words.get("options.signals.withdraw"));
    withdraw.disableProperty().bind(run.signals().map(List::isEmpty));
    withdraw.setOnAction(event -> run.withdrawSignals());
    buttons.getChildren().add(withdraw);
    return buttons;
  }
}
