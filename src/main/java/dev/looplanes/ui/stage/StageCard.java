package dev.looplanes.ui.stage;

import dev.looplanes.scene.stage.state.StageDetail;
import dev.looplanes.ui.ask.AskViewModel;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.debug.VariablesViewModel;
import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The stage under a line with the top frame's variables and the switch to the simple view. */
public final class StageCard extends VBox {
  private final StageView stage;

  public StageCard(
      StageViewModel model,
      AskViewModel asking,
      VariablesViewModel calls,
      Commands commands,
      Words words,
      FxFonts fonts) {
    stage = new StageView(model, asking, calls, commands, words, fonts);
    VariablesView variables = new VariablesView(commands, words);
    model
        .moment()
        .subscribe(now -> variables.show(now == null ? List.of() : now.state().variables()));
    ObjectProperty<StageDetail> detail = model.detail();
    commands.on(
        Command.SIMPLE_VIEW,
        () -> detail.set(detail.get() == StageDetail.FULL ? StageDetail.SIMPLE : StageDetail.FULL));
    SegmentedButton choice = Styles.rigid(new SegmentedButton());
    // In a group Tab would stop at one button, and the arrows that reach the other step the run.
    choice.setToggleGroup(null);
    for (StageDetail one : StageDetail.values()) {
      ToggleButton button = words.on(new ToggleButton(), Words.key("stage.detail", one));
      button.setId("stage-" + Styles.nameOf(one));
      commands.explain(button, Command.SIMPLE_VIEW);
      detail.subscribe(chosen -> button.setSelected(chosen == one));
      button.setOnAction(
          event -> {
            detail.set(one);
            button.setSelected(true);
          });
      choice.getButtons().add(button);
    }
    HBox header = Styles.styled(new HBox(variables, Styles.spacer(), choice), "stage-header");
    // Unmanaged, so that a step lays out nothing but the stage.
    stage.setManaged(false);
    Pane holder = new Pane(stage);
    holder
        .layoutBoundsProperty()
        .subscribe(room -> stage.resize(room.getWidth(), room.getHeight()));
    setVgrow(holder, Priority.ALWAYS);
    Styles.styled(this, "card", "stage-card").getChildren().addAll(header, holder);
  }

  public StageView view() {
    return stage;
  }
}
