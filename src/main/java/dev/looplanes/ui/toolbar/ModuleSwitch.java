package dev.looplanes.ui.toolbar;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.run.RunViewModel;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;

/** CommonJS or ES module. It shows what the run used, also when the user has not chosen. */
final class ModuleSwitch extends SegmentedButton {
  ModuleSwitch(RunViewModel run, Commands commands, Words words) {
    commands.on(Command.SWITCH_MODULE_SYSTEM, run::switchModuleSystem);
    // In a group Tab would stop at one button, and the arrows that reach the other step the run.
    setToggleGroup(null);
    for (ModuleSystem system : ModuleSystem.values()) {
      ToggleButton button = new ToggleButton();
      button
          .textProperty()
          .bind(
              words.live(
                  run.runtimeProperty(),
                  runtime -> words.get(runtime, Words.key("module.system", system))));
      button.setId(Styles.nameOf(system));
      commands.explain(button, Command.SWITCH_MODULE_SYSTEM);
      run.moduleSystem().subscribe(used -> button.setSelected(used == system));
      button.setOnAction(
          event -> {
            run.choose(system);
            button.setSelected(true);
          });
      if (system == ModuleSystem.ES_MODULE) {
        button.disableProperty().bind(run.runtimeProperty().map(used -> !used.hasEsModules()));
      }
      getButtons().add(button);
    }
  }
}
