package dev.looplanes.ui.stage;

import dev.looplanes.trace.Variable;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;

/**
 * The variables of the function on top of the stack, as many as fit in a line. It opens them all.
 */
final class VariablesView extends Button {
  private final ObjectProperty<List<Variable>> variables = new SimpleObjectProperty<>(List.of());

  VariablesView(Commands commands, Words words) {
    Styles.styled(this, "variables").setId("variables");
    setMnemonicParsing(false);
    setMinWidth(0);
    textProperty()
        .bind(
            words.live(
                variables,
                shown -> shown.isEmpty() ? words.get("debug.variables") : Variable.inALine(shown)));
    variables.subscribe(shown -> Styles.setState(this, "empty", shown.isEmpty()));
    Commands.explain(
        this,
        words.live(() -> words.get("ask.variables") + "\n" + commands.describe(Command.VARIABLES)));
    setOnAction(event -> commands.run(Command.VARIABLES));
  }

  void show(List<Variable> shown) {
    variables.set(shown);
  }
}
