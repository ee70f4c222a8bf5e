package dev.looplanes.ui.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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

  /**
   * Gives only a name that the check finds no fault with.
   *
   * @param present empty for a new file
   */
  Optional<String> askForFileName(String present, Function<String, Optional<String>> faultOf);

  boolean askToRemove(String fileName);

  boolean askToReplace(List<String> fileNames);

  Optional<Path> chooseProgramToOpen();

  Optional<Path> chooseProgramToSave(String suggestedName);

  Optional<Path> chooseExportToSave(String suggestedName);

  Optional<Path> chooseFolderOfLessons();
}
