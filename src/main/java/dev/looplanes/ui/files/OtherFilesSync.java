package dev.looplanes.ui.files;

import static java.util.Objects.requireNonNull;

import dev.looplanes.folder.RealFolder;
import dev.looplanes.ui.common.Notices;
import dev.looplanes.ui.common.Words;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Does for the program's other files what {@link FileSync} does for its entry. */
final class OtherFilesSync {
  private final Document document;
  private final OtherFiles files;
  private final TextWriter writer;
  private final Dialogs dialogs;
  private final Notices notices;
  private final Words words;

  /** The user knows that these are in conflict, and is asked again only by Save. */
  private final Set<OpenFile> postponed = new HashSet<>();

  OtherFilesSync(Document document, Dialogs dialogs, Notices notices, Words words) {
    this.document = document;
    this.files = document.others();
    this.writer = new TextWriter(notices, words);
    this.dialogs = dialogs;
    this.notices = notices;
    this.words = words;
    document.onLoad(postponed::clear);
  }

  private List<OpenFile> editable() {
    return files.all().stream().filter(file -> !file.isGenerated()).toList();
  }

  /** Takes in what another program has done to them. */
  void refresh() {
    Path entry = requireNonNull(document.realEntry());
    for (OpenFile file : editable()) {
      Path path = file.beside(entry);
      FileText onDisk = FileSync.tryToRead(path).orElse(null);
      if (onDisk == null) {
        lost(file, path);
      } else if (!catchUp(file, onDisk) && postponed.add(file)) {
        resolveConflict(file, path);
      }
    }
  }

  /** The program must run without a file that is gone, unless its text holds the user's work. */
  private void lost(OpenFile file, Path path) {
    if (!file.unsaved().get()) {
      files.remove(file);
    } else if (file.isOnDisk()) {
      files.onDiskIs(file, "");
      String key = Files.exists(path) ? "file.nowUnreadable" : "file.gone";
      notices.warn(() -> words.get(key, path));
    }
  }

  /** Returns false if the text and the file have both changed, each in its own way. */
  private boolean catchUp(OpenFile file, FileText onDisk) {
    if (onDisk.text().equals(file.textProperty().get())) {
      files.onDiskIs(file, onDisk.digest());
    } else if (!file.unsaved().get()) {
      reload(file, onDisk);
    } else if (!onDisk.digest().equals(file.fileDigest())) {
      return false;
    }
    postponed.remove(file);
    return true;
  }

  private void reload(OpenFile file, FileText onDisk) {
    file.setFileDigest(onDisk.digest());
    file.textProperty().set(onDisk.text());
    files.onDiskIs(file, onDisk.digest());
    postponed.remove(file);
    notices.tell(words.get("file.reloaded", file.name().get()));
  }

  private void resolveConflict(OpenFile file, Path path) {
    postponed.add(file);
    boolean takesTheFile =
        switch (dialogs.askAboutConflict(file.name().get())) {
          case OVERWRITE -> {
            write(file, path);
            yield false;
          }
          case SAVE_ELSEWHERE ->
              dialogs
                  .chooseProgramToSave(String.valueOf(path.getFileName()))
                  .filter(copy -> writer.write(copy, inTheMannerOf(path, file)))
                  .isPresent();
          case LOAD_THE_FILE -> true;
          case POSTPONE -> false;
        };
    if (takesTheFile) {
      FileSync.tryToRead(path).ifPresent(newest -> reload(file, newest));
    }
  }

  private static FileText inTheMannerOf(@Nullable Path real, OpenFile file) {
    return Optional.ofNullable(real)
        .flatMap(FileSync::tryToRead)
        .orElse(FileText.NONE)
        .holding(file.textProperty().get());
  }

  private void write(OpenFile file, Path path) {
    FileText wanted = inTheMannerOf(path, file);
    if (writer.writeWithFolders(path, wanted)) {
      files.onDiskIs(file, wanted.digest());
      postponed.remove(file);
      notices.tell(words.get("file.saved", path));
    }
  }

  /** Writes each that has changed, and returns whether they are all saved now. */
  boolean save() {
    Path entry = requireNonNull(document.realEntry());
    for (OpenFile file : editable()) {
      Path path = file.beside(entry);
      if (!file.unsaved().get()) {
        continue;
      }
      if (!Files.notExists(path)
          && FileSync.tryToRead(path).filter(onDisk -> catchUp(file, onDisk)).isEmpty()) {
        resolveConflict(file, path);
      } else {
        write(file, path);
      }
    }
    return files.unsaved().getValue().isEmpty();
  }

  /**
   * Writes them beside the entry's new place, and then has the entry written. In its old folder
   * only the added ones are written, since Save As changes no original.
   */
  boolean saveBeside(Path chosen, BooleanSupplier writeEntry) {
    RealFolder folder = RealFolder.around(chosen);
    Path entry = folder.root().resolve(folder.entry());
    Path before = document.realEntry();
    boolean moves = before == null || !Objects.equals(before.getParent(), entry.getParent());
    Map<OpenFile, FileText> copies = new LinkedHashMap<>();
    for (OpenFile file : editable()) {
      String name = file.name().get();
      boolean isAbove = name.startsWith("../");
      if (FileNames.clash(name, String.valueOf(entry.getFileName()))) {
        notices.warn(() -> words.get("files.entryClash", name));
        return false;
      }
      if (moves && isAbove && file.unsaved().get()) {
        notices.warn(() -> words.get("files.saveFirst", name));
        return false;
      }
      if (!isAbove && (moves || !file.isOnDisk())) {
        copies.put(file, inTheMannerOf(before == null ? null : file.beside(before), file));
      }
    }
    if (!mayReplace(copies, entry)
        || !copies.entrySet().stream()
            .allMatch(copy -> writer.writeWithFolders(copy.getKey().beside(entry), copy.getValue()))
        || !writeEntry.getAsBoolean()) {
      return false;
    }
    copies.forEach((file, written) -> files.onDiskIs(file, written.digest()));
    if (moves) {
      editable().stream().filter(file -> !copies.containsKey(file)).forEach(files::remove);
    }
    return true;
  }

  private boolean mayReplace(Map<OpenFile, FileText> copies, Path entry) {
    List<String> inTheWay = new ArrayList<>();
    copies.forEach(
        (file, wanted) -> {
          Path path = file.beside(entry);
          if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)
              && !FileSync.tryToRead(path).equals(Optional.of(wanted))) {
            inTheWay.add(file.name().get());
          }
        });
    return inTheWay.isEmpty() || dialogs.askToReplace(inTheWay);
  }
}
