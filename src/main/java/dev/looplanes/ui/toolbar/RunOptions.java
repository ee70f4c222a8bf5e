package dev.looplanes.ui.toolbar;

import dev.looplanes.simulation.Settings;
import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.requests.TrafficForm;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import javafx.beans.property.IntegerProperty;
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
    click.promptTextProperty().bind(words.live("options.click.prompt"));
    TextField hide = secondsField("hide", run.hiddenSecondsProperty());
    TrafficForm traffic = new TrafficForm(run, words);
    List<Node> ofNode =
        List.of(
            caption(words.label("options.arguments"), arguments),
            arguments,
            note("options.arguments.note", words),
            internals(run, words),
            note("options.internals.note", words),
            signals(run, words),
            note("options.signals.note", words),
            traffic);
    List<Node> ofAPage =
        List.of(
            caption(words.label("options.click"), click),
            click,
            note("options.click.note", words),
            caption(words.label("options.hide"), hide),
            hide,
            note("options.hide.note", words),
            traffic);
    run.runtimeProperty()
        .subscribe(
            runtime -> getChildren().setAll(runtime == Environment.BROWSER ? ofAPage : ofNode));
    focusedProperty()
        .subscribe(
            focused -> {
              if (focused) {
                TextField field =
                    traffic.prepare().orElse(getChildren().contains(click) ? click : arguments);
                field.requestFocus();
                if (field.getText().endsWith(" ")) {
                  field.end();
                }
              }
            });
  }

  private static TextField field(String id, StringProperty text) {
    TextField field = new TextField();
    field.setId(id);
    field.textProperty().bindBidirectional(text);
    return field;
  }

  /** Empty for 0. */
  private static TextField secondsField(String id, IntegerProperty seconds) {
    // A TextFormatter would take the Esc that closes the options.
    TextField field =
        new TextField() {
          @Override
          public void replaceText(int start, int end, String typed) {
            String text = getText(0, start) + typed + getText(end, getLength());
            if (text.isEmpty() || Settings.parseHiddenSeconds(text).isPresent()) {
              super.replaceText(start, end, typed);
            }
          }
        };
    field.setId(id);
    seconds.subscribe(
        value -> {
          if (value.intValue() != secondsIn(field.getText())) {
            field.setText(value.intValue() == 0 ? "" : value.toString());
          }
        });
    field.textProperty().subscribe((before, text) -> seconds.set(secondsIn(text)));
    return field;
  }

  private static int secondsIn(String text) {
    return Settings.parseHiddenSeconds(text).orElse(0);
  }

  private static Label caption(Label caption, TextField field) {
    caption.setLabelFor(field);
    return caption;
  }

  private static Label note(String key, Words words) {
    return words.label(key, "option-note");
  }

  private static ToggleSwitch internals(RunViewModel run, Words words) {
    ToggleSwitch internals = words.on(new ToggleSwitch(), "options.internals");
    internals.setId("internals");
    internals.accessibleTextProperty().bind(internals.textProperty());
    internals.setMaxWidth(Double.MAX_VALUE);
    internals.selectedProperty().bindBidirectional(run.showInternalsProperty());
    return internals;
  }

  private static HBox signals(RunViewModel run, Words words) {
    HBox buttons = Styles.styled(new HBox(), "signals");
    for (String signal : RunViewModel.SIGNALS) {
      Button send = words.on(new Button(), "run.send", signal);
      send.setOnAction(event -> run.send(signal));
      buttons.getChildren().add(send);
    }
    Button withdraw = words.on(new Button(), "options.signals.withdraw");
    withdraw.disableProperty().bind(run.signals().map(List::isEmpty));
    withdraw.setOnAction(event -> run.withdrawSignals());
    buttons.getChildren().add(withdraw);
    return buttons;
  }
}
