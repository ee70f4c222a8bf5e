package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.string;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.looplanes.folder.FolderEntry;
import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Note;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The simulated disk, shared by a run's threads. It starts with the program's folder, which is read
 * on demand and never written.
 */
final class Disk {
  private static final String INSIDE = ProcessSetup.FOLDER + "/";
  private static final int USUAL_FILE_MODE = 0644;
  private static final int USUAL_FOLDER_MODE = 0755;

  /**
   * @param content a file's bytes, one to a character, {@code null} for a folder, or {@code
   *     undefined} for a file of the project's that has not been read
   * @param target where that file is once links are followed
   */
  record Entry(Value content, long size, String target, int mode, long bornAt, long changedAt) {
    boolean isFolder() {
      return content == NULL;
    }
  }

  /** What has been done to one path. */
  static final class History {
    int changes;
    @Nullable Span changedBy;

    /** Each thread's last use of each kind, by its number among all uses of the disk. */
    private final Map<DiskUser, Long> exclusiveUses = new HashMap<>(2);

    private final Map<DiskUser, Long> otherUses = new HashMap<>(2);
  }

  private final NavigableMap<String, Entry> entries = new TreeMap<>();
  private final Map<String, History> histories = new HashMap<>();
  private final ProjectFolder folder;

  /** The paths at which the project's folder no longer shows through. */
  private final Set<String> removed = new HashSet<>();

  private final Set<String> counted = new HashSet<>();
  private long bytesRead;
  private long uses;

  /** Until then, nothing on the disk can go two ways on one thread. */
  boolean hasBeenUsedOnThePool;

  Disk(ProcessSetup setup) {
    this.folder = setup.parsed().folder();
    put("/tmp", NULL, OptionalInt.empty(), 0);
    ModulePaths.upwardFrom(ModulePaths.parentOf(setup.path()))
        .forEach(above -> put(above, NULL, OptionalInt.empty(), 0));
    put(
        setup.path(),
        string(new String(setup.source().text().getBytes(UTF_8), ISO_8859_1)),
        OptionalInt.empty(),
        0);
  }

  @Nullable Entry get(String path) {
    Entry entry = entries.get(path);
    if (entry != null || removed.contains(path) || !path.startsWith(INSIDE)) {
      return entry;
    }
    FolderEntry found = folder.find(path.substring(INSIDE.length()));
    if (found instanceof FolderEntry.RegularFile file) {
      return new Entry(UNDEFINED, file.bytes(), INSIDE + file.target(), USUAL_FILE_MODE, 0, 0);
    }
    return found instanceof FolderEntry.Directory
        ? new Entry(NULL, 0, path, USUAL_FOLDER_MODE, 0, 0)
        : null;
  }

  /** The bytes of a file of the project's, if the real disk gives them. */
  Optional<String> read(String path) {
    return folder.read(path.substring(INSIDE.length()));
  }

  /** Counts a file once towards the limits of the run, and gives the one that is passed. */
  @Nullable Limit count(String name, long bytes) {
    bytesRead += counted.add(name) ? bytes : 0;
    if (bytesRead > (long) ProjectFolder.MOST_MEGABYTES << 20) {
      return Limit.FOLDER_SIZE;
    }
    return counted.size() > ProjectFolder.MOST_FILES ? Limit.FOLDER_FILES : null;
  }

  /** Why nothing is at a path, if the real disk may well have something there. */
  Note.@Nullable Kind reasonForAbsence(String path) {
    if (!folder.isOnDisk() || removed.contains(path)) {
      return null;
    }
    if (!path.startsWith(INSIDE)) {
      return Note.Kind.OUTSIDE_THE_FOLDER;
    }
    FolderEntry found = folder.find(path.substring(INSIDE.length()));
    if (found == FolderEntry.Absent.HIDDEN) {
      return Note.Kind.HIDDEN_FILE;
    }
    return found == FolderEntry.Absent.OUTSIDE ? Note.Kind.OUTSIDE_THE_FOLDER : null;
  }

  /** The mode counts only for a new entry, and is cut by the usual umask. */
  void put(String path, Value content, OptionalInt mode, long now) {
    Entry old = get(path);
    long size = content instanceof JsString bytes ? bytes.length() : 0;
    int usual = content instanceof JsString ? USUAL_FILE_MODE : USUAL_FOLDER_MODE;
    entries.put(
        path,
        old == null
            ? new Entry(content, size, path, mode.orElse(usual) & USUAL_FOLDER_MODE, now, now)
            : new Entry(content, size, path, old.mode, old.bornAt, now));
  }

  void remove(String path) {
    entries.remove(path);
    removed.add(path);
  }

  /** The content is that of the entry, read if need be. */
  void move(String from, String to, Value content) {
    Entry old = requireNonNull(get(from));
    remove(from);
    entries.put(to, new Entry(content, old.size, to, old.mode, old.bornAt, old.changedAt));
  }

  /** The paths of the project's own in a folder, which is given with a slash at its end. */
  List<String> listProject(String prefix) {
    if (!prefix.startsWith(INSIDE)) {
      return List.of();
    }
    String path = prefix.substring(INSIDE.length(), Math.max(prefix.length() - 1, INSIDE.length()));
    return folder.list(path).stream().map(prefix::concat).toList();
  }

  /** Every longer path in memory that starts with the prefix. */
  Set<String> writtenBelow(String prefix) {
    return entries.subMap(prefix, false, prefix + Character.MAX_VALUE, false).keySet();
  }

  History historyOf(String path) {
    return histories.computeIfAbsent(path, unused -> new History());
  }

  long uses() {
    return uses;
  }

  /** True if it clashes with a use by another thread that this one has had no word of. */
  boolean use(History history, DiskUser user, boolean isExclusive) {
    (isExclusive ? history.exclusiveUses : history.otherUses).put(user, ++uses);
    return hasNews(history.exclusiveUses, user)
        || (isExclusive && hasNews(history.otherUses, user));
  }

  private static boolean hasNews(Map<DiskUser, Long> lastUses, DiskUser user) {
    return lastUses.entrySet().stream()
        .anyMatch(use -> !use.getKey().equals(user) && !user.knowsOf(use.getValue()));
  }
}
