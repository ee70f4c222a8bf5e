package dev.looplanes.ui.files;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;

/** The program's files besides its entry: those that ran, and those that the user added. */
final class OtherFiles {
  private final ObservableList<OpenFile> all = FXCollections.observableArrayList();
  private final ObjectProperty<List<DraftFile>> unsaved = new SimpleObjectProperty<>(List.of());

  /**
   * The user has worked in these, so they keep their tabs, and their undo, when they do not run.
   */
  private final Set<OpenFile> touched = new HashSet<>();

  private final Runnable onEdit;

  /** The listener runs after each change that a run could notice. */
  OtherFiles(Runnable onEdit) {
    this.onEdit = onEdit;
  }

  ObservableList<OpenFile> all() {
    return all;
  }

  ObservableValue<List<DraftFile>> unsaved() {
    return unsaved;
  }

  Optional<OpenFile> named(String name) {
    return all.stream().filter(file -> file.name().get().equals(name)).findFirst();
  }

  void load(List<DraftFile> drafted) {
    touched.clear();
    all.setAll(drafted.stream().map(this::open).toList());
    touched.addAll(all);
    listUnsaved();
  }

  private OpenFile open(DraftFile drafted) {
    OpenFile file = new OpenFile(drafted.name(), drafted.text(), false);
    file.setFileDigest(drafted.fileDigest());
    compare(file);
    file.textProperty()
        .subscribe(
            (before, text) -> {
              compare(file);
              edited(file);
            });
    return file;
  }

  private static void compare(OpenFile file) {
    file.setUnsaved(
        !file.isOnDisk()
            || !FileText.digestOf(file.textProperty().get()).equals(file.fileDigest()));
  }

  private void edited(OpenFile file) {
    touched.add(file);
    listUnsaved();
    onEdit.run();
  }

  private void listUnsaved() {
    unsaved.set(
        all.stream()
            .filter(file -> file.unsaved().get())
            .map(
                file ->
                    new DraftFile(file.name().get(), file.textProperty().get(), file.fileDigest()))
            .toList());
  }

  OpenFile add(String name) {
    OpenFile file = open(new DraftFile(name, "", ""));
    all.add(file);
    edited(file);
    return file;
  }

  void rename(OpenFile file, String name) {
    file.setName(name);
    edited(file);
  }

  void remove(OpenFile file) {
    all.remove(file);
    touched.remove(file);
    listUnsaved();
    onEdit.run();
  }

  /** The real file now has this digest, or is gone if that is empty. */
  void onDiskIs(OpenFile file, String digest) {
    file.setFileDigest(digest);
    compare(file);
    listUnsaved();
  }

  /**
   * Gives the files that ran their tabs, each with the real file's text if there is a real file.
   */
  void ran(Map<String, String> texts, @Nullable Path entry) {
    Map<String, String> unknown = new LinkedHashMap<>(texts);
    for (OpenFile file : all) {
      String text = unknown.remove(file.name().get());
      if (text != null && file.isGenerated()) {
        file.textProperty().set(text);
      }
    }
    List<OpenFile> opened = new ArrayList<>();
    unknown.forEach(
        (name, text) ->
            opened.add(
                Optional.ofNullable(entry)
                    .flatMap(beside -> read(beside, name))
                    .map(real -> open(new DraftFile(name, real.text(), real.digest())))
                    .orElseGet(() -> new OpenFile(name, text, true))));
    all.addAll(opened);
  }

  private static Optional<FileText> read(Path entry, String name) {
    try {
      return FileSync.tryToRead(entry.resolveSibling(name).normalize());
    } catch (InvalidPathException notAFileName) {
      return Optional.empty();
    }
  }

  /** Never one that the user has worked in. */
  void closeUnless(Predicate<OpenFile> isWanted) {
    all.removeIf(file -> !isWanted.test(file) && !touched.contains(file) && !file.unsaved().get());
  }
}
