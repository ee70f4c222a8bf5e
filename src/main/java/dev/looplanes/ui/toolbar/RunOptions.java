package dev.looplanes.ui.toolbar;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;

/** The settings of a run that are seldom needed. */
final class RunOptions extends VBox {
  RunOptions(RunViewModel run, Words words) {
    TextField arguments = new TextField();
    arguments.setId("arguments");
    arguments.textProperty().bindBidirectional(run.argumentsProperty());
    Label caption = new Label(words.get("options.arguments"));
    caption.setLabelFor(arguments);
    ToggleSwitch internals = new ToggleSwitch(words.get("options.internals"));
    internals.setId("internals");
    internals.setMaxWidth(Double.MAX_VALUE);
    internals.selectedProperty().bindBidirectional(run.showInternalsProperty());
    focusedProperty()
        .subscribe(
            focused -> {
              if (focused) {
                arguments.requestFocus();
              }
            });
    Styles.styled(this, "run-options")
        .getChildren()
        .addAll(
            caption,
            arguments,
            Styles.label(words.get("options.arguments.note"), "option-note"),
            internals,
            Styles.label(words.get("options.internals.note"), "option-note"),
            signals(run, words),
            Styles.label(words.get("options.signals.note"), "option-note"));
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
