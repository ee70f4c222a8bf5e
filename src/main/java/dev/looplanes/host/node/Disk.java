package dev.looplanes.host.node;

import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.string;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The simulated disk, shared by a run's threads. It starts with the program's own file. */
final class Disk {
  private static final int USUAL_FILE_MODE = 0644;
  private static final int USUAL_FOLDER_MODE = 0755;

  /**
   * @param content a file's bytes, one to a character, or {@code null} for a folder
   */
  record Entry(Value content, int mode, long bornAt, long changedAt) {}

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
  private long uses;

  /** Until then, nothing on the disk can go two ways on one thread. */
  boolean hasBeenUsedOnThePool;

  Disk(ProcessSetup setup) {
    List.of("/", ProcessSetup.FOLDER, "/tmp")
        .forEach(folder -> put(folder, NULL, OptionalInt.empty(), 0));
    put(
        setup.path(),
        string(new String(setup.source().text().getBytes(UTF_8), ISO_8859_1)),
        OptionalInt.empty(),
        0);
  }

  @Nullable Entry get(String path) {
    return entries.get(path);
  }

  Optional<String> textOf(String path) {
    Entry entry = entries.get(path);
    return entry != null && entry.content instanceof JsString bytes
        ? Optional.of(new String(bytes.toString().getBytes(ISO_8859_1), UTF_8))
        : Optional.empty();
  }

  /** The mode counts only for a new entry, and is cut by the usual umask. */
  void put(String path, Value content, OptionalInt mode, long now) {
    Entry old = entries.get(path);
    int usual = content instanceof JsString ? USUAL_FILE_MODE : USUAL_FOLDER_MODE;
    entries.put(
        path,
        old == null
            ? new Entry(content, mode.orElse(usual) & USUAL_FOLDER_MODE, now, now)
            : new Entry(content, old.mode, old.bornAt, now));
  }

  void remove(String path) {
    entries.remove(path);
  }

  void move(String from, String to) {
    entries.put(to, requireNonNull(entries.remove(from)));
  }

  /** Every longer path that starts with the prefix, sorted. */
  Set<String> below(String prefix) {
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
