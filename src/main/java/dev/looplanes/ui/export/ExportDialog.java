package dev.looplanes.ui.export;

import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Dialogs;
import javafx.application.Platform;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;

/** The way to the export dialog. Nothing of it is built until it is first opened. */
public final class ExportDialog implements AutoCloseable {
  private final Dialogs dialogs;
  private final Notices notices;
  private final Words words;
  private @Nullable ExportViewModel model;
  private @Nullable ExportView view;

  private Runnable uncover = () -> {};

  public ExportDialog(Dialogs dialogs, Notices notices, Words words) {
    this.dialogs = dialogs;
    this.notices = notices;
    this.words = words;
  }

  public void showOver(Scene scene, Showing window) {
    if (model == null) {
      ExportViewModel made = new ExportViewModel(dialogs, notices, words, Platform::runLater);
      made.isOpen().subscribe((before, open) -> setShown(open, scene, made));
      model = made;
    }
    model.open(window);
  }

  private void setShown(boolean open, Scene scene, ExportViewModel shown) {
    if (!open) {
      uncover.run();
      return;
    }
    if (view == null) {
      view = new ExportView(shown, words);
    }
    uncover = view.cover(scene);
    view.takeFocus();
  }

  @Override
  public void close() {
    if (model != null) {
      model.close();
    }
  }
}
