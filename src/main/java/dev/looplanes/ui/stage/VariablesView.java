package dev.looplanes.ui.stage;

import dev.looplanes.trace.Variable;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;

/** The variables of the function on top of the stack, as many as fit in a line. */
final class VariablesView extends Label {
  VariablesView(Words words) {
    Styles.styled(this, "variables").setId("variables");
    Commands.explain(this, words.live("ask.variables"));
  }

  void show(List<Variable> variables) {
    setText(
        variables.stream()
            .map(variable -> variable.name() + " = " + variable.value())
            .collect(Collectors.joining("   ")));
  }
}
