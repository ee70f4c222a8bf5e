package dev.looplanes.ui.toolbar;

import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.Choosers;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Flyout;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.compare.CompareBy;
import dev.looplanes.ui.compare.CompareViewModel;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.FileMenu;
import dev.looplanes.ui.files.FilesViewModel;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** The bar at the top of the window. */
public final class Toolbar extends HBox {
  public Toolbar(
      Document document,
      FilesViewModel files,
      RunViewModel run,
      CompareViewModel compare,
      Node predict,
      Node view,
      Button lessons,
      Button practice,
      Commands commands,
      Words words) {

    Button options = commands.iconButton(Command.OPTIONS, Icon.OPTIONS);
    commands.on(Command.OPTIONS, new Flyout(options, close -> new RunOptions(run, words))::toggle);

    Label title = Styles.label("", "document-title");
    title.textProperty().bind(files.title());
    Label unsaved = Styles.rigid(words.label("file.unsaved", "unsaved"));
    document.draft().map(Draft::unsaved).subscribe(shown -> Styles.setShown(unsaved, shown));
    Function<Environment, String> name = words::nameOf;
    MenuButton runtime =
        Choosers.menu(run.runtimeProperty(), List.of(Environment.values()), name, name, words);
    runtime.setId("runtime");
    Commands.explain(runtime, words.live("runtime.choose"));

    runtime.disableProperty().bind(compare.isComparing(CompareBy.RUNTIMES));
    ModuleSwitch modules = Styles.rigid(new ModuleSwitch(run, commands, words));
    modules.disableProperty().bind(compare.isComparing(CompareBy.MODULE_SYSTEMS));
    Styles.styled(this, "toolbar")
        .getChildren()
        .addAll(
            lessons,
            practice,
            new FileMenu(files, commands, words),
            view,
            title,
            unsaved,
            Styles.spacer(),
            runtime,
            modules,
            options,
            predict,
            compareButton(compare, commands, words),
            commands.button(Command.EXPORT, Icon.EXPORT));
  }

  private static ToggleButton compareButton(
      CompareViewModel compare, Commands commands, Words words) {
    commands.on(Command.COMPARE, compare::toggle);
    ToggleButton button =
        Styles.rigid(words.on(new ToggleButton("", Icon.COMPARE.node()), "command.compare"));
    button.setId(Styles.nameOf(Command.COMPARE));
    button.selectedProperty().bindBidirectional(compare.openProperty());
    commands.explain(button, Command.COMPARE);
    return button;
  }
}
