package dev.looplanes.ui.files;

import java.nio.file.Path;
import java.util.Optional;

/** The questions that working with files puts to the user. */
public interface Dialogs {
  /** What to do with unsaved work. */
  enum Choice {
    SAVE,
    DISCARD,
    CANCEL
  }

  Choice askAboutUnsaved(String title);

  Optional<Path> chooseProgramToOpen();

  Optional<Path> chooseProgramToSave(String suggestedName);

  Optional<Path> choosePictureToSave(String suggestedName);

  Optional<Path> chooseFolderOfLessons();
}
