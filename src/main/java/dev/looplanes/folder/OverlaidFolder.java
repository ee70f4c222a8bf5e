package dev.looplanes.folder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Files in memory, such as unsaved tabs or a lesson's, laid over another folder. */
record OverlaidFolder(ProjectFolder beneath, Map<String, String> texts) implements ProjectFolder {
  @Override
  public FolderEntry find(String path) {
    String text = texts.get(path);
    if (text != null) {
      return new FolderEntry.RegularFile(path, text.getBytes(UTF_8).length);
    }
    return namesIn(path).findAny().isPresent() ? new FolderEntry.Directory() : beneath.find(path);
  }

  @Override
  public Optional<String> read(String path) {
    String text = texts.get(path);
    return text == null
        ? beneath.read(path)
        : Optional.of(new String(text.getBytes(UTF_8), ISO_8859_1));
  }

  @Override
  public List<String> list(String path) {
    return Stream.concat(namesIn(path), beneath.list(path).stream()).distinct().sorted().toList();
  }

  private Stream<String> namesIn(String folder) {
    String prefix = folder.isEmpty() ? "" : folder + "/";
    return texts.keySet().stream()
        .filter(path -> path.startsWith(prefix))
        .map(path -> path.substring(prefix.length()).split("/", -1)[0]);
  }

  @Override
  public boolean isOnDisk() {
    return beneath.isOnDisk();
  }

  @Override
  public Set<Path> filesRead() {
    return beneath.filesRead();
  }

  @Override
  public boolean hasChanged() {
    return beneath.hasChanged();
  }
}
