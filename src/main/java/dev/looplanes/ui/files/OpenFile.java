package dev.looplanes.ui.files;

import java.nio.file.Path;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** One file of the program, as the editor holds it. */
public final class OpenFile {
  private final ReadOnlyStringWrapper name;
  private final StringProperty text;
  private final ReadOnlyBooleanWrapper unsaved = new ReadOnlyBooleanWrapper();
  private final boolean isGenerated;
  private String fileDigest = "";

  OpenFile(String name, String text, boolean isGenerated) {
    this.name = new ReadOnlyStringWrapper(name);
    this.text = new SimpleStringProperty(text);
    this.isGenerated = isGenerated;
  }

  /** Its path from the entry's folder, with {@code /}, as the entry would require it. */
  public ReadOnlyStringProperty name() {
    return name.getReadOnlyProperty();
  }

  public StringProperty textProperty() {
    return text;
  }

  public ReadOnlyBooleanProperty unsaved() {
    return unsaved.getReadOnlyProperty();
  }

  /** Whether the program itself made it while it ran, so that there is nothing to edit. */
  public boolean isGenerated() {
    return isGenerated;
  }

  /** Of the real file when it was last read or written; empty if there is none. */
  String fileDigest() {
    return fileDigest;
  }

  boolean isOnDisk() {
    return !fileDigest.isEmpty();
  }

  Path beside(Path entry) {
    return entry.resolveSibling(name.get()).normalize();
  }

  void setName(String changed) {
    name.set(changed);
  }

  void setUnsaved(boolean differs) {
    unsaved.set(differs);
  }

  void setFileDigest(String digest) {
    fileDigest = digest;
  }
}
