package dev.looplanes.folder;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The files around a program. A path is relative to the folder, with {@code /} between its names;
 * the empty path is the folder itself. One instance always gives the same answer to a question, so
 * that all the runs of a search see the same bytes. Any thread may ask.
 */
public interface ProjectFolder {
  /** How many files one run may read, load or list. */
  int MOST_FILES = 20_000;

  /** How much one run may read. */
  int MOST_MEGABYTES = 64;

  /** What pasted text and standard input get. */
  static ProjectFolder none() {
    return new NoFolder();
  }

  FolderEntry find(String path);

  /**
   * A file's bytes, one to a character. Absent if it is no file, is too large or cannot be read.
   */
  Optional<String> read(String path);

  /** The names in a folder, sorted, without hidden ones. It stops soon after the limit on files. */
  List<String> list(String path);

  /** Whether it stands for a real folder, beyond which a program could expect to find more. */
  boolean isOnDisk();

  /** The real files whose bytes have been read. */
  Set<Path> filesRead();

  /**
   * Looks at the real disk again, to tell whether anything that was read, listed or looked for has
   * changed since. If so, a run needs a new instance.
   */
  boolean hasChanged();

  /** This folder with the given texts, by path, in the place of its own files or beside them. */
  default ProjectFolder with(Map<String, String> texts) {
    return texts.isEmpty() ? this : new OverlaidFolder(this, Map.copyOf(texts));
  }
}
