package dev.looplanes.ui;

import dev.looplanes.simulation.Simulator;
import dev.looplanes.timeline.Picture;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.compare.CompareViewModel;
import dev.looplanes.ui.console.ConsoleViewModel;
import dev.looplanes.ui.editor.EditorViewModel;
import dev.looplanes.ui.files.Dialogs;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.FilesViewModel;
import dev.looplanes.ui.lanes.LanesViewModel;
import dev.looplanes.ui.playback.Moment;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.races.RacesViewModel;
import dev.looplanes.ui.run.RunViewModel;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import org.jspecify.annotations.Nullable;

/** The view-models of one window, joined together. It needs no toolkit. */
final class Workspace implements AutoCloseable {
  final Document document = new Document();
  final PlaybackViewModel playback = new PlaybackViewModel();
  final RunViewModel run;
  final RacesViewModel races;
  final CompareViewModel compare;
  final FilesViewModel files;
  final EditorViewModel editor;
  final LanesViewModel lanes;
  final ConsoleViewModel console;

  Workspace(Simulator simulator, Executor uiThread, Dialogs dialogs, Notices notices, Words words) {
    run = new RunViewModel(document, playback, simulator, uiThread);
    races = new RacesViewModel(run, playback, simulator, uiThread, words.narrator());
    compare = new CompareViewModel(run, races, simulator, uiThread, notices, words);
    compare.openProperty().subscribe(open -> playback.pause());
    files = new FilesViewModel(document, dialogs, notices, words);
    editor =
        new EditorViewModel(
            document,
            Bindings.createObjectBinding(
                this::momentInTheCode, playback.moment(), compare.openProperty()));
    lanes = new LanesViewModel(playback.moment(), words);
    console = new ConsoleViewModel(playback);
  }

  /** A comparison has no cursor, so beside it the code is marked as at the start. */
  private @Nullable Moment momentInTheCode() {
    Moment now = playback.moment().get();
    return now != null && compare.openProperty().get() ? new Moment(now.trace(), 0) : now;
  }

  /** Of whichever the window shows: the comparison or the run. */
  Optional<Supplier<Picture>> picture() {
    return compare.openProperty().get() ? compare.picture() : races.picture();
  }

  @Override
  public void close() {
    playback.pause();
    compare.close();
    races.close();
    run.close();
  }
}
