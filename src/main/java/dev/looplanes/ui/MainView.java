package dev.looplanes.ui;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Fonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.compare.CompareView;
import dev.looplanes.ui.console.ConsoleView;
import dev.looplanes.ui.editor.EditorView;
import dev.looplanes.ui.lanes.Flights;
import dev.looplanes.ui.lanes.LanesView;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.playback.ReasonView;
import dev.looplanes.ui.playback.TransportView;
import dev.looplanes.ui.races.ForkView;
import dev.looplanes.ui.run.ProblemViewModel;
import dev.looplanes.ui.run.RunBar;
import dev.looplanes.ui.timeline.StripView;
import dev.looplanes.ui.toolbar.Toolbar;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.NotificationPane;
import org.jspecify.annotations.Nullable;

/**
 * Where everything goes: code beside lanes, then the reason, then console beside timeline. A
 * comparison takes the place of all but the code.
 */
final class MainView extends StackPane implements AutoCloseable {
  private static final double CODE_PERCENT = 40;

  private final EditorView editor;
  private final StripView timeline;

  /** Built when it is first opened, which keeps it out of start-up. */
  private @Nullable CompareView comparison;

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
    timeline = timeline(workspace, words, fonts);
    BooleanProperty comparing = workspace.compare.openProperty();
    commands.on(Command.EDIT, editor::focus);
    commands.on(
        Command.LEAVE_EDITOR,
        () -> {
          comparing.set(comparing.get() && editor.isFocusWithin());
          leaveEditor();
        });
    workspace.document.onLoad(this::leaveEditor);

    RunBar runBar =
        new RunBar(
            new ProblemViewModel(workspace.run, workspace.document, words), editor::reveal, words);
    VBox code = Styles.styled(new VBox(editor, runBar), "card", "code-card");
    VBox.setVgrow(editor, Priority.ALWAYS);
    ReasonView reason = new ReasonView(playback, words);
    ForkView fork = new ForkView(workspace.races, commands);
    fork.visibleProperty().subscribe(atFork -> Styles.setShown(reason, !atFork));
    Stream.of(reason, fork).forEach(text -> HBox.setHgrow(text, Priority.ALWAYS));
    HBox controls = new HBox(new TransportView(playback, commands, words), reason, fork);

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
    List<Node> player = body.getChildren().stream().filter(part -> !part.equals(code)).toList();
    comparing.subscribe(
        (before, open) -> {
          if (comparison == null) {
            comparison = addTo(body, new CompareView(workspace.compare, words, fonts));
          }
          body.getChildren()
              .forEach(
                  part ->
                      Styles.setShown(part, part.equals(code) || player.contains(part) != open));
          flights.setVisible(!open);
          if (!editor.isFocusWithin()) {
            leaveEditor();
          }
        });

    Toolbar toolbar =
        new Toolbar(
            workspace.document,
            workspace.files,
            workspace.run,
            workspace.compare,
            lessons,
            commands,
            words);
    notices.setContent(new VBox(toolbar, body));
    Styles.styled(this, "main").getChildren().addAll(notices, flights);
  }

  private static StripView timeline(Workspace workspace, Words words, Fonts fonts) {
    StripView strip =
        new StripView(workspace.playback.moment(), workspace.races.mark(), words, fonts);
    strip.enableCursor(workspace.playback::goTo);
    strip.setId("timeline");
    strip.setAccessibleText(words.get("timeline.name"));
    strip.setFocusTraversable(true);
    return Styles.styled(strip, "card", "timeline");
  }

  private static CompareView addTo(GridPane body, CompareView view) {
    body.add(view.outputs(), 1, 0);
    body.add(view.difference(), 0, 1, 2, 1);
    body.add(yielding(view.timelines()), 0, 2, 2, 1);
    GridPane.setVgrow(view.timelines(), Priority.ALWAYS);
    return view;
  }

  private void leaveEditor() {
    (comparison == null || timeline.isVisible() ? timeline : comparison.difference())
        .requestFocus();
  }

  EditorView editor() {
    return editor;
  }

  @Override
  public void close() {
    editor.close();
    timeline.close();
    if (comparison != null) {
      comparison.close();
    }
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
