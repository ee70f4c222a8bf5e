package dev.looplanes.folder;

/** What a path in a project's folder leads to. */
public sealed interface FolderEntry {
  /**
   * A regular file.
   *
   * @param target its path below the folder once links are followed
   */
  record RegularFile(String target, long bytes) implements FolderEntry {}

  /** A folder within the project's, or that itself. */
  record Directory() implements FolderEntry {}

  /** Why there is nothing that a program may have. */
  enum Absent implements FolderEntry {
    MISSING,
    /** A name on the way begins with a dot. Whether it exists is not looked at. */
    HIDDEN,
    /** The path, or a link on it, leaves the folder. */
    OUTSIDE
  }
}
