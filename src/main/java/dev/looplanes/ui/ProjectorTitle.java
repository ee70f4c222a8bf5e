package dev.looplanes.ui;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.races.VerdictView;
import dev.looplanes.ui.run.RunViewModel;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** What a room needs of the toolbar: the program's name, what it runs on, and the verdict. */
final class ProjectorTitle extends HBox {
  ProjectorTitle(Workspace workspace, Commands commands, Words words) {
    Label title = Styles.label("", "document-title");
    title.textProperty().bind(workspace.files.title());
    title.setWrapText(true);

    RunViewModel run = workspace.run;
    Label setup = Styles.rigid(Styles.label("", "slide-setup"));
    setup
        .textProperty()
        .bind(
            run.runtimeProperty()
                .flatMap(
                    runtime ->
                        words.live(
                            run.moduleSystem(),
                            system ->
                                words.nameOf(runtime)
                                    + " · "
                                    + words.get(runtime, Words.key("module.system", system)))));
    HBox ofTheRun =
        Styles.rigid(
            Styles.styled(
                new HBox(
                    pictureSwitch(workspace, commands, words),
                    setup,
                    Styles.styled(
                        new HBox(new VerdictView(workspace.races, words)), "verdict-holder")),
                "of-the-run"));

    Button leave = commands.iconButton(Command.PROJECTOR, Icon.WRONG);
    leave.accessibleTextProperty().bind(words.live("projector.leave"));
    setMinHeight(USE_PREF_SIZE);
    Styles.styled(this, "slide-title")
        .getChildren()
        .addAll(title, Styles.spacer(), ofTheRun, leave);
  }

  /** It names the picture that is not showing. */
  private static Button pictureSwitch(Workspace workspace, Commands commands, Words words) {
    Button button = commands.button(Command.SHOW_TIMELINE, null);
    button
        .textProperty()
        .bind(
            words.live(
                workspace.projectsTimeline,
                shown -> words.get(shown ? "stage.toStage" : "stage.toTimeline")));
    workspace.mode.subscribe(mode -> Styles.setShown(button, mode == Mode.PLAYING));
    return button;
  }
}
