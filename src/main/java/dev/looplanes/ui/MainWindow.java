package dev.looplanes.ui;

import dev.looplanes.simulation.Simulator;
import dev.looplanes.ui.about.AboutBox;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.FaultReporter;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Scrim;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Stylesheets;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.export.ExportDialog;
import dev.looplanes.ui.files.Dialogs;
import dev.looplanes.ui.files.DraftStore;
import dev.looplanes.ui.files.FileWatcher;
import dev.looplanes.ui.lecture.LessonForm;
import dev.looplanes.ui.view.ViewSettings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.Region;
import javafx.stage.Stage;

/** Fills a stage with the application, and looks after the draft, the title and dropped files. */
final class MainWindow implements AutoCloseable {
  private final NoticeBar notices;
  private final Words words;
  private final Workspace workspace;
  private final DraftStore drafts;
  private final FileWatcher watcher;
  private final MainView view;
  private final ExportDialog export;

  /**
   * @param show sizes and shows the stage. It is called while the stage is empty, so that the views
   *     are styled and laid out once, for the size that the window manager gives it meanwhile
   */
  MainWindow(
      Stage stage,
      Simulator simulator,
      Path stateFolder,
      Dialogs dialogs,
      Words words,
      Consumer<ViewSettings> show) {
    this.words = words;
    notices = new NoticeBar(words);

    drafts = new DraftStore(stateFolder, new DraftTrouble());
    workspace =
        new Workspace(simulator, stateFolder, drafts, Platform::runLater, dialogs, notices, words);
    workspace.files.resume(workspace.course.first());
    workspace.course.refresh();

    Scene scene = new Scene(Styles.styled(new Region(), "main"));
    Stylesheets.dress(scene, workspace.view.look());
    stage.setScene(scene);
    stage
        .titleProperty()
        .bind(words.live(workspace.files.title(), name -> words.get("app.title", name)));
    FxFonts fonts = new FxFonts();
    show.accept(workspace.view);

    Commands commands = new Commands(words);
    export = new ExportDialog(dialogs, notices, words);
    view = new MainView(workspace, notices, commands, words, fonts);

    watcher = new FileWatcher(workspace.document, Platform::runLater, this::fileChanged);
    commands.on(Command.EXPORT, () -> export.showOver(scene, workspace.pauseToExport()));
    commands.on(Command.ABOUT, () -> AboutBox.showOver(scene, words));
    LessonForm.offer(workspace.lessonEditor, scene, commands, words);
    Keyboard.listen(
        scene,
        commands,
        view.editor(),
        view.clicker(),
        () -> !workspace.mode.getValue().showsTheRun());
    scene.addEventFilter(DragEvent.ANY, this::dragged);
    // A clicker sends Esc, which must not end the show.
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    stage.setFullScreenExitHint("");
    workspace.view.projectingProperty().subscribe((before, on) -> stage.setFullScreen(on));
    stage.setOnCloseRequest(
        event -> {
          // Unsaved work is safe in the draft, so there is a question only if that has failed.
          if (!drafts.flush() && !workspace.files.mayDiscard()) {
            event.consume();
          }
        });
    Platform.runLater(
        () -> {
          Stylesheets.match(view, scene);
          scene.setRoot(view);
          commands.run(Command.LEAVE_EDITOR);
        });
  }

  Workspace workspace() {
    return workspace;
  }

  Thread.UncaughtExceptionHandler faults() {
    return new FaultReporter(Platform::runLater, notices, words);
  }

  void open(Path file) {
    workspace.files.open(file);
  }

  /** Under a dialog the change waits, since that dialog is about the text as it is. */
  private void fileChanged() {
    if (!Platform.isNestedLoopRunning()
        && view.getChildren().stream().noneMatch(Scrim.class::isInstance)) {
      workspace.files.refresh();
    }
  }

  private void dragged(DragEvent event) {
    if (!event.getDragboard().hasFiles()) {
      return;
    }
    boolean over = event.getEventType().equals(DragEvent.DRAG_OVER);
    Styles.setState(view, "dropping", over);
    if (over) {
      event.acceptTransferModes(TransferMode.COPY);
      event.consume();
    } else if (event.getEventType().equals(DragEvent.DRAG_DROPPED)) {
      List<File> files = event.getDragboard().getFiles();
      event.setDropCompleted(true);
      event.consume();
      // Later, so that a question about unsaved work does not hold up the system's drag.
      Platform.runLater(() -> files.stream().findFirst().map(File::toPath).ifPresent(this::open));
    }
  }

  @Override
  public void close() {
    watcher.close();
    workspace.close();
    drafts.close();
    view.close();
    export.close();
  }

  private final class DraftTrouble implements DraftStore.Listener {
    @Override
    public void setAside(Path file) {
      Platform.runLater(() -> notices.warn(() -> words.get("draft.setAside", file)));
    }

    @Override
    public void cannotKeep(Path folder) {
      Platform.runLater(() -> notices.warn(() -> words.get("draft.cannotKeep", folder)));
    }
  }
}
