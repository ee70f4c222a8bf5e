package dev.looplanes.ui.files;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.simulation.SourceFiles;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Keeps the document and its file in step, so that neither's changes are lost to the other. */
final class FileSync {
  private final Document document;
  private final Dialogs dialogs;
  private final Notices notices;
  private final Words words;
  private final TextWriter writer;
  private final OtherFilesSync others;

  /** The file as it was last read, whose line ends a save keeps even if it has gone since. */
  private FileText lastRead = FileText.NONE;

  /** The user knows that the file is unreadable or in conflict, and is asked again only by Save. */
  private boolean toldOfLoss;

  private boolean toldOfConflict;

  FileSync(Document document, Dialogs dialogs, Notices notices, Words words) {
    this.document = document;
    this.dialogs = dialogs;
    this.notices = notices;
    this.words = words;
    writer = new TextWriter(notices, words);
    others = new OtherFilesSync(document, dialogs, notices, words);
    document.onLoad(() -> inStepWith(FileText.NONE));
  }

  private Draft draft() {
    return document.draft().getValue();
  }

  private void inStepWith(FileText onDisk) {
    lastRead = onDisk;
    toldOfLoss = false;
    toldOfConflict = false;
  }

  void open(Path file) throws SourceFiles.Unreadable {
    FileText onDisk = FileText.read(file);
    document.load(draftOf(file, onDisk));
    inStepWith(onDisk);
  }

  private static Draft draftOf(Path file, FileText onDisk) {
    return Draft.of(Lesson.inFile(file, onDisk.verbatim()), file.toAbsolutePath());
  }

  /** A saved draft gives way to its file, which another editor may have changed since. */
  void restore(Draft draft) {
    Path file = draft.file();
    Optional<FileText> onDisk = file == null ? Optional.empty() : tryToRead(file);
    if (file != null && onDisk.isPresent() && !draft.isEdited()) {
      document.load(draftOf(file, onDisk.get()).with(draft.setup()).with(draft.others()));
    } else {
      document.load(draft);
    }
    if (file != null && onDisk.isEmpty()) {
      document.markUnsaved();
    }
    inStepWith(onDisk.orElse(FileText.NONE));
  }

  /** A pipe or a device is never read again, as that could wait for ever. */
  static Optional<FileText> tryToRead(Path file) {
    try {
      return Files.isRegularFile(file) ? Optional.of(FileText.read(file)) : Optional.empty();
    } catch (SourceFiles.Unreadable e) {
      return Optional.empty();
    }
  }

  /** Takes in what another program has done to the files. */
  void refresh(Path file) {
    others.refresh();
    FileText onDisk = tryToRead(file).orElse(null);
    if (onDisk == null) {
      document.markUnsaved();
      if (!toldOfLoss) {
        toldOfLoss = true;
        String key = Files.exists(file) ? "file.nowUnreadable" : "file.gone";
        notices.warn(() -> words.get(key, file));
      }
    } else if (!catchUp(file, onDisk) && !toldOfConflict) {
      resolveConflict(file);
    }
  }

  /** Returns false if the text and the file have both changed, each in its own way. */
  private boolean catchUp(Path file, FileText onDisk) {
    String digest = onDisk.digest();
    if (digest.equals(FileText.digestOf(draft().fileText()))) {
      document.savedAs(file, digest);
    } else if (!draft().isEdited()) {
      reload(file, onDisk);
    } else if (!digest.equals(draft().fileDigest())) {
      return false;
    }
    inStepWith(onDisk);
    return true;
  }

  private void reload(Path file, FileText onDisk) {
    document.reload(draftOf(file, onDisk));
    inStepWith(onDisk);
    notices.tell(words.get("file.reloaded", file.getFileName()));
  }

  /** Returns whether the user's text is now in a file. */
  private boolean resolveConflict(Path file) {
    toldOfConflict = true;
    return switch (dialogs.askAboutConflict(String.valueOf(file.getFileName()))) {
      case OVERWRITE -> write(file, tryToRead(file).orElse(lastRead));
      case SAVE_ELSEWHERE -> saveAs();
      case LOAD_THE_FILE -> {
        // Read again, since the question may have been open for long.
        tryToRead(file).ifPresent(newest -> reload(file, newest));
        yield false;
      }
      case POSTPONE -> false;
    };
  }

  /** Returns whether every text is now in a file. */
  boolean save() {
    Path file = draft().file();
    if (file == null) {
      return saveAs();
    }
    boolean isEntrySaved = saveEntry(file);
    return others.save() && isEntrySaved;
  }

  private boolean saveEntry(Path file) {
    if (Files.notExists(file)) {
      return write(file, lastRead);
    }
    FileText onDisk = tryToRead(file).orElse(null);
    if (onDisk == null || !catchUp(file, onDisk)) {
      return resolveConflict(file);
    }
    if (!draft().textUnsaved()) {
      if (!draft().unsaved()) {
        notices.tell(words.get("file.nothingToSave", file));
      }
      return true;
    }
    return write(file, onDisk);
  }

  /** The chooser has asked before it gives a file that exists. */
  boolean saveAs() {
    return dialogs
        .chooseProgramToSave(document.entry().name().get())
        .map(Path::toAbsolutePath)
        .map(file -> others.saveBeside(file, () -> write(file, lastRead)))
        .orElse(false);
  }

  private boolean write(Path file, FileText manner) {
    FileText wanted = manner.holding(draft().fileText());
    if (!writer.write(file, wanted)) {
      return false;
    }
    document.savedAs(file, wanted.digest());
    inStepWith(wanted);
    notices.tell(words.get("file.saved", file));
    return true;
  }
}
