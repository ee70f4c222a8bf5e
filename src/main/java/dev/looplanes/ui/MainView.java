package dev.looplanes.ui;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Fonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.console.ConsoleView;
import dev.looplanes.ui.editor.EditorView;
import dev.looplanes.ui.lanes.Flights;
import dev.looplanes.ui.lanes.LanesView;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.playback.ReasonView;
import dev.looplanes.ui.playback.TransportView;
import dev.looplanes.ui.run.ProblemViewModel;
import dev.looplanes.ui.run.RunBar;
import dev.looplanes.ui.timeline.TimelineView;
import dev.looplanes.ui.toolbar.Toolbar;
import java.util.List;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.NotificationPane;

/** Where everything goes: code beside lanes, then the reason, then console beside timeline. */
final class MainView extends StackPane implements AutoCloseable {
  private static final double CODE_PERCENT = 40;

  private final EditorView editor;
  private final TimelineView timeline;

  MainView(
      Workspace workspace,
      List<Lesson> lessons,
      NotificationPane notices,
      Commands commands,
      Words words,
      Fonts fonts) {
    PlaybackViewModel playback = workspace.playback;
    editor = new EditorView(workspace.editor, words);
    Flights flights = new Flights(editor::locate, playback::dwell);
    timeline = new TimelineView(playback, words, fonts);
    commands.on(Command.EDIT, editor::focus);
    commands.on(Command.LEAVE_EDITOR, timeline::requestFocus);
    workspace.document.onLoad(timeline::requestFocus);

    RunBar runBar =
        new RunBar(
            new ProblemViewModel(workspace.run, workspace.document, words), editor::reveal, words);
    VBox code = Styles.styled(new VBox(editor, runBar), "card", "code-card");
    VBox.setVgrow(editor, Priority.ALWAYS);
    ReasonView reason = new ReasonView(playback, words);
    HBox.setHgrow(reason, Priority.ALWAYS);
    HBox controls = new HBox(new TransportView(playback, commands, words), reason);

    GridPane body = Styles.styled(new GridPane(), "body");
    body.getColumnConstraints().addAll(column(CODE_PERCENT), column(100 - CODE_PERCENT));
    body.addRow(0, yielding(code), new LanesView(workspace.lanes, words, flights));
    body.add(Styles.styled(controls, "card", "playback"), 0, 1, 2, 1);
    body.addRow(
        2,
        yielding(new ConsoleView(workspace.console, workspace.races, words)),
        yielding(timeline));
    GridPane.setVgrow(timeline, Priority.ALWAYS);
    VBox.setVgrow(body, Priority.ALWAYS);

    Toolbar toolbar =
        new Toolbar(workspace.document, workspace.files, workspace.run, lessons, commands, words);
    notices.setContent(new VBox(toolbar, body));
    Styles.styled(this, "main").getChildren().addAll(notices, flights);
  }

  EditorView editor() {
    return editor;
  }

  @Override
  public void close() {
    editor.close();
    timeline.close();
  }

  /** It takes the room that its neighbours leave, whatever it holds. */
  private static Region yielding(Region region) {
    region.setMinSize(0, 0);
    region.setPrefSize(0, 0);
    return region;
  }

  private static ColumnConstraints column(double percent) {
    ColumnConstraints column = new ColumnConstraints();
    column.setPercentWidth(percent);
    return column;
  }
}
