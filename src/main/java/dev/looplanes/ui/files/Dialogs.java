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

  /** What to do when the text and its file have both changed. */
  enum Resolution {
    LOAD_THE_FILE,
    OVERWRITE,
    SAVE_ELSEWHERE,
    POSTPONE
  }

  Choice askAboutUnsaved(String title);

  Resolution askAboutConflict(String fileName);

  Optional<Path> chooseProgramToOpen();

  Optional<Path> chooseProgramToSave(String suggestedName);

  Optional<Path> choosePictureToSave(String suggestedName);

  Optional<Path> chooseFolderOfLessons();
}
