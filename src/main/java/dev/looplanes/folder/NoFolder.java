package dev.looplanes.folder;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The folder of a program that has none. */
record NoFolder() implements ProjectFolder {
  @Override
  public FolderEntry find(String path) {
    return FolderEntry.Absent.MISSING;
  }

  @Override
  public Optional<String> read(String path) {
    return Optional.empty();
  }

  @Override
  public List<String> list(String path) {
    return List.of();
  }

  @Override
  public boolean isOnDisk() {
    return false;
  }

  @Override
  public Set<Path> filesRead() {
    return Set.of();
  }

  @Override
  public boolean hasChanged() {
    return false;
  }
}
