package dev.looplanes.ui;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Fonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.editor.EditorView;
import dev.looplanes.ui.lanes.Flights;
import dev.looplanes.ui.lessons.FittedCode;
import dev.looplanes.ui.lessons.LessonBrowser;
import dev.looplanes.ui.lessons.LessonCard;
import dev.looplanes.ui.playback.Aside;
import dev.looplanes.ui.predict.PredictMenu;
import dev.looplanes.ui.run.ProblemViewModel;
import dev.looplanes.ui.run.RunBar;
import dev.looplanes.ui.toolbar.Toolbar;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.NotificationPane;

/** The toolbar over the body, and which of them has the keys. */
final class MainView extends StackPane implements AutoCloseable {
  private final Workspace workspace;
  private final EditorView editor;
  private final Body body;

  MainView(
      Workspace workspace, NotificationPane notices, Commands commands, Words words, Fonts fonts) {

    this.workspace = workspace;
    editor = new EditorView(workspace.editor, workspace.asking::runTo, words);
    Flights flights = new Flights(editor::locate, workspace.playback::dwell);
    RunBar runBar =
        new RunBar(
            new ProblemViewModel(workspace.run, workspace.document, words), editor::reveal, words);
    FittedCode fitted = new FittedCode(editor, workspace.lesson);
    VBox code =
        Styles.styled(
            new VBox(new LessonCard(workspace.lesson, commands, words), fitted, runBar),
            "card",
            "code-card");
    VBox.setVgrow(fitted, Priority.ALWAYS);
    body = new Body(workspace, code, flights, commands, words, fonts);
    VBox.setVgrow(body, Priority.ALWAYS);

    commands.on(Command.EDIT, editor::focus);
    commands.on(Command.LEAVE_EDITOR, this::escape);
    commands.on(Command.RUN_TO_LINE, () -> workspace.asking.runTo(editor.caretLine()));
    workspace.document.onLoad(body::focusOutsideTheCode);
    workspace.mode.subscribe(
        (before, mode) -> {
          flights.setVisible(mode.showsTheRun());
          if (!editor.isFocusWithin() || before == Mode.PLAYING) {
            body.focusOutsideTheCode();
          }
        });

    Toolbar toolbar =
        new Toolbar(
            workspace.document,
            workspace.files,
            workspace.run,
            workspace.compare,
            new PredictMenu(workspace.predict, workspace.classroom, commands, words),
            LessonBrowser.button(workspace.course, workspace.lesson, commands, words),
            commands,
            words);
    notices.setContent(new VBox(toolbar, body));
    Styles.styled(this, "main").getChildren().addAll(notices, flights);
  }

  /** Leaves one thing at a time: the editor, an answer, a mode. */
  private void escape() {
    if (!editor.isFocusWithin()) {
      Aside aside = workspace.playback.aside().getValue();
      if (aside != null && workspace.mode.getValue() != Mode.ASKING_THE_CLASS) {
        workspace.playback.say(null);
      } else {
        workspace.leaveMode();
      }
    }
    body.focusOutsideTheCode();
  }

  EditorView editor() {
    return editor;
  }

  @Override
  public void close() {
    editor.close();
    body.close();
  }
}
