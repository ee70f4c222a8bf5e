package dev.looplanes.ui.toolbar;

import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.Choosers;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Flyout;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.compare.Axis;
import dev.looplanes.ui.compare.CompareViewModel;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.files.FilesViewModel;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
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
      Button lessons,
      Commands commands,
      Words words) {

    Button options = commands.iconButton(Command.OPTIONS, Icon.OPTIONS);
    commands.on(Command.OPTIONS, new Flyout(options, close -> new RunOptions(run, words))::toggle);

    Label title = Styles.label("", "document-title");
    title.textProperty().bind(files.title());
    Label unsaved = Styles.rigid(Styles.label(words.get("file.unsaved"), "unsaved"));
    unsaved.visibleProperty().bind(document.draft().map(Draft::unsaved));
    Function<Environment, String> name = choice -> words.get(Words.key("runtime.name", choice));
    MenuButton runtime =
        Choosers.menu(run.runtimeProperty(), List.of(Environment.values()), name, name);
    runtime.setId("runtime");
    Commands.explain(runtime, words.get("runtime.choose"));

    runtime.disableProperty().bind(compare.isComparing(Axis.RUNTIMES));
    ModuleSwitch modules = Styles.rigid(new ModuleSwitch(run, commands, words));
    modules.disableProperty().bind(compare.isComparing(Axis.MODULE_SYSTEMS));
    Styles.styled(this, "toolbar")
        .getChildren()
        .addAll(
            lessons,
            fileMenu(files, commands, words),
            title,
            unsaved,
            Styles.spacer(),
            runtime,
            modules,
            options,
            predict,
            compareButton(compare, commands),
            commands.button(Command.EXPORT, Icon.EXPORT));
  }

  private static ToggleButton compareButton(CompareViewModel compare, Commands commands) {
    commands.on(Command.COMPARE, compare::toggle);
    ToggleButton button =
        Styles.rigid(new ToggleButton(commands.nameOf(Command.COMPARE), Icon.COMPARE.node()));
    button.setId(Styles.nameOf(Command.COMPARE));
    button.selectedProperty().bindBidirectional(compare.openProperty());
    Commands.explain(button, commands.describe(Command.COMPARE));
    return button;
  }

  private static MenuButton fileMenu(FilesViewModel files, Commands commands, Words words) {
    commands.on(Command.NEW, files::startNew);
    commands.on(Command.OPEN, files::open);
    commands.on(Command.SAVE, files::save);
    commands.on(Command.SAVE_AS, files::saveAs);
    MenuButton menu = Styles.rigid(new MenuButton(words.get("file.menu")));
    for (Command command : List.of(Command.NEW, Command.OPEN, Command.SAVE, Command.SAVE_AS)) {
      MenuItem item = new MenuItem(commands.nameOf(command));
      item.setAccelerator(command.keys(false).get(0));
      item.setOnAction(event -> commands.run(command));
      menu.getItems().add(item);
    }
    return menu;
  }
}
