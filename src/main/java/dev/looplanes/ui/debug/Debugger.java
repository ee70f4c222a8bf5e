package dev.looplanes.ui.debug;

import dev.looplanes.simulation.Simulator;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.editor.EditorViewModel;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunViewModel;
import java.util.concurrent.Executor;

/** The debugger's view-models, joined together. */
public final class Debugger implements AutoCloseable {
  public final FoldsViewModel folds;
  public final BreakpointsViewModel breakpoints;
  public final VariablesViewModel variables;
  final SearchViewModel search;

  public Debugger(
      EditorViewModel editor,
      RunViewModel run,
      PlaybackViewModel playback,
      Simulator simulator,
      Executor uiThread,
      Notices notices,
      Words words) {
    folds = new FoldsViewModel(run, playback, notices, words);
    breakpoints = new BreakpointsViewModel(editor, playback, folds, notices, words);
    variables = new VariablesViewModel(run, playback, simulator, uiThread);
    search = new SearchViewModel(playback, folds, uiThread, words);
  }

  @Override
  public void close() {
    variables.close();
    search.close();
  }
}
