package dev.looplanes.ui.view;

import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.common.Choosers;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Flyout;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;

/** The toolbar's way to the projector, zoom, theme, motion, language and help. */
public final class ViewMenu extends MenuButton {
  /** The shortcut sheet is shown over the window. */
  public ViewMenu(ViewSettings view, Node window, Commands commands, Words words) {
    Styles.rigid(words.on(this, "view.menu")).setId("view");
    commands.on(Command.ZOOM_IN, () -> view.changeZoom(1));
    commands.on(Command.ZOOM_OUT, () -> view.changeZoom(-1));
    commands.on(Command.ZOOM_RESET, () -> view.zoomTo(Appearance.NO_ZOOM));
    commands.on(Command.SWITCH_LANGUAGE, view::switchLanguage);
    commands.on(
        Command.SHORTCUTS,
        () -> new Flyout(window, close -> new ShortcutSheet(commands, words, close)).toggle());
    getItems()
        .addAll(
            commands.toggle(Command.PROJECTOR, view.projectingProperty()),
            new SeparatorMenuItem(),
            commands.item(Command.ZOOM_IN),
            commands.item(Command.ZOOM_OUT),
            commands.item(Command.ZOOM_RESET),
            commands.toggle(Command.DARK_THEME, view.dark),
            commands.toggle(Command.REDUCE_MOTION, view.reducedMotion),
            new SeparatorMenuItem());
    getItems()
        .addAll(
            Choosers.items(
                view.language,
                List.of(Language.values()),
                language -> words.get(Words.key("language", language)),
                words));
    getItems()
        .addAll(
            new SeparatorMenuItem(),
            commands.item(Command.SHORTCUTS),
            commands.item(Command.ABOUT));
  }
}
