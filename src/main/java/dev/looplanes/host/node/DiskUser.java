package dev.looplanes.host.node;

import static dev.looplanes.host.bridge.SharedPrimitives.procedure;
import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static dev.looplanes.js.vm.Builtin.method;
import static java.util.Objects.requireNonNull;

import dev.looplanes.folder.ProjectFolder;
import dev.looplanes.host.bridge.Stop;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.loop.Clock;
import dev.looplanes.loop.Cost;
import dev.looplanes.loop.libuv.ThreadPool;
import dev.looplanes.loop.timing.Access;
import dev.looplanes.loop.timing.Delay;
import dev.looplanes.loop.timing.Turn;
import dev.looplanes.trace.Draw;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Variation;
import dev.looplanes.trace.recording.Purpose;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One thread's way to the disk. It tells the schedule of each use, so that the search can turn
 * round two that clash.
 */
final class DiskUser {
  private static final String CONSOLE = "console";
  private static final int BYTES_PER_PATH = 200;

  /** A look at the real disk takes about as long as this many instructions. */
  private static final int WORK_PER_LOOK = 1000;

  /** The file operation that is under way, on this thread or on one of the pool's. */
  private record Operation(long at, Turn turn, @Nullable Delay acting, @Nullable Span origin) {}

  private final Engine engine;
  private final Disk disk;
  private @Nullable Operation operation;
  private boolean isOnThePool;
  private long knownUses;

  DiskUser(Engine engine) {
    this.engine = engine;
    this.disk = engine.threads.disk();
    this.knownUses = disk.uses();
  }

  boolean knowsOf(long use) {
    return use <= knownUses;
  }

  /** A message has come that was sent when the disk had been used so often. */
  void learn(long uses) {
    knownUses = Math.max(knownUses, uses);
  }

  /** Begins a synchronous operation, which finds done whatever the pool has had time for. */
  void begin() {
    engine.loop.pool().catchUp();
    operation =
        new Operation(
            engine.clock.now(), engine.clock.schedule().current(), null, engine.callbacks.origin());
  }

  /** The work gives true if the call ends with it, and so has the second purpose. */
  ThreadPool.Effect onThePool(JsFunction work, Purpose goingOn, Purpose ending) {
    disk.hasBeenUsedOnThePool = true;
    return (at, turn, acting) -> {
      operation = new Operation(at, turn, acting, ending.origin());
      isOnThePool = true;
      boolean ends = work.call(UNDEFINED).isTruthy();
      isOnThePool = false;
      return ends ? ending : goingOn;
    };
  }

  /** The pool can write to the console too. */
  void shareTheConsole() {
    if (disk.hasBeenUsedOnThePool) {
      if (!isOnThePool) {
        begin();
      }
      tellTheSchedule(CONSOLE, isOnThePool, 0);
    }
  }

  List<Builtin> rows() {
    return List.of(
        procedure(
            "reachDisk",
            call -> {
              engine.clock.pay(Cost.FILE_CALL);
              begin();
            }),
        // (path): its content, or undefined if nothing is there.
        method("diskGet", 1, "", this::get),
        // (path): as that, with a file's size for its content, so that it need not be read.
        method("diskSize", 1, "", this::size),
        // (path): the program has wanted something that is not there.
        procedure("diskMissed", call -> explainAbsence(call.textAt(0))),
        // (path): [mode, when it was made, when it was changed], in milliseconds from the start.
        method("diskFacts", 1, "", this::facts),
        // (path, content, mode): undefined removes it.
        procedure("diskSet", this::set),
        // (milliseconds from the start)
        method(
            "dateAt",
            1,
            "",
            call -> {
              engine.showsTheClock();
              return number(engine.timeOrigin() + call.numberAt(0));
            }),
        procedure("diskMove", this::move),
        // (folder and a slash, whether to go deeper): the paths in it, sorted.
        method("diskBelow", 1, "", this::below),
        // (descriptor, whether it is closed or moved along)
        procedure(
            "useDescriptor",
            call -> {
              if (disk.hasBeenUsedOnThePool) {
                tellTheSchedule(call.textAt(0), call.argument(1).isTruthy(), 0);
              }
            }));
  }

  private Value get(Call call) {
    Disk.Entry entry = lookAt(call.textAt(0));
    return entry == null ? UNDEFINED : contentOf(call.textAt(0), entry);
  }

  private Value size(Call call) {
    Disk.Entry entry = lookAt(call.textAt(0));
    return entry == null ? UNDEFINED : entry.isFolder() ? NULL : number((double) entry.size());
  }

  private Disk.@Nullable Entry lookAt(String path) {
    use(path, false);
    return find(path);
  }

  private Disk.@Nullable Entry find(String path) {
    Disk.Entry entry = disk.get(path);
    if (entry == null && engine.setup.parsed().folder().isOnDisk()) {
      engine.realm.meter().spendOverhead(WORK_PER_LOOK);
    }
    return entry;
  }

  private Value contentOf(String path, Disk.Entry entry) {
    if (!entry.content().isUndefined()) {
      return entry.content();
    }
    countLoad(entry.target().substring(ProcessSetup.FOLDER.length() + 1), entry.size());
    String bytes = disk.read(path).orElse(null);
    if (bytes == null) {
      throw engine.failure(
          ErrorKind.ERROR, "EACCES", "EACCES: permission denied, open '" + path + "'");
    }
    return string(bytes);
  }

  /** Stops the run once it has read too many files, or too much. */
  void countLoad(String name, long bytes) {
    Limit passed = disk.count(name, bytes);
    if (passed != null) {
      long most =
          passed == Limit.FOLDER_FILES ? ProjectFolder.MOST_FILES : ProjectFolder.MOST_MEGABYTES;
      throw new Stop(engine.limitReached(passed, most, engine.modules.culprit()), "");
    }
  }

  /** For the loader: the path of the file that is there, with links followed. */
  @Nullable String fileAt(String path) {
    begin();
    Disk.Entry entry = lookAt(path);
    return entry == null || entry.isFolder() ? null : entry.target();
  }

  boolean isFolder(String path) {
    Disk.Entry entry = find(path);
    return entry != null && entry.isFolder();
  }

  Optional<String> textOf(String path) {
    Disk.Entry entry = find(path);
    return entry == null || entry.isFolder()
        ? Optional.empty()
        : Optional.of(ParsedFiles.textOf(contentOf(path, entry).toString()));
  }

  void explainAbsence(String path) {
    Note.Kind reason = disk.reasonForAbsence(path);
    if (reason != null) {
      engine.note(reason);
    }
  }

  /** A package manager may have put a link there, to a hidden folder or to one elsewhere. */
  void explainAbsenceOfPackage(String name, String parent) {
    ModulePaths.packageFoldersFrom(ModulePaths.parentOf(parent)).stream()
        .filter(folder -> folder.startsWith(ProcessSetup.FOLDER + "/"))
        .forEach(folder -> explainAbsence(ModulePaths.resolve(folder, name)));
  }

  private Value facts(Call call) {
    Disk.Entry entry = disk.get(call.textAt(0));
    return entry == null
        ? UNDEFINED
        : call.realm()
            .newArray(number(entry.mode()), millis(entry.bornAt()), millis(entry.changedAt()));
  }

  private static Value millis(long nanos) {
    return number(Math.floor((double) nanos / Clock.MILLISECOND));
  }

  private void set(Call call) {
    String path = call.textAt(0);
    boolean removes = call.argument(1).isUndefined();
    change(path, removes || disk.get(path) == null);
    if (removes) {
      disk.remove(path);
    } else {
      OptionalInt mode =
          call.argument(2).isUndefined()
              ? OptionalInt.empty()
              : OptionalInt.of((int) call.numberAt(2));
      disk.put(path, call.argument(1), mode, requireNonNull(operation).at);
    }
  }

  private void move(Call call) {
    change(call.textAt(0), true);
    change(call.textAt(1), true);
    Value content = contentOf(call.textAt(0), requireNonNull(disk.get(call.textAt(0))));
    disk.move(call.textAt(0), call.textAt(1), content);
  }

  /** Files can be added to a folder in any order, so it is the listing that is exclusive. */
  private Value below(Call call) {
    use(call.textAt(0), true);
    String prefix = call.textAt(0);
    boolean goesDeeper = call.argument(1).isTruthy();
    Set<String> paths = new TreeSet<>(disk.writtenBelow(prefix));
    call.realm().charge(paths.size());
    paths.removeIf(path -> !goesDeeper && path.indexOf('/', prefix.length()) >= 0);
    addProjectFiles(prefix, goesDeeper, paths);
    return call.realm().newArray(paths.stream().map(Values::string).toList());
  }

  private void addProjectFiles(String prefix, boolean goesDeeper, Set<String> paths) {
    for (String path : disk.listProject(prefix)) {
      countLoad(path, 0);
      engine.realm.meter().spendOverhead(WORK_PER_LOOK);
      Disk.Entry entry = disk.get(path);
      if (entry != null) {
        paths.add(path);
        if (goesDeeper && entry.isFolder()) {
          addProjectFiles(path + "/", true, paths);
        }
      }
    }
  }

  private void change(String path, boolean changesTheListing) {
    count(use(path, true));
    if (changesTheListing) {
      count(use(path.substring(0, path.lastIndexOf('/') + 1), false));
    }
  }

  private void count(Disk.History changed) {
    changed.changes++;
    changed.changedBy = requireNonNull(operation).origin;
  }

  private Disk.History use(String path, boolean isExclusive) {
    engine.realm.meter().allocate(BYTES_PER_PATH);
    Disk.History history = disk.historyOf(path);
    if (disk.use(history, this, isExclusive)) {
      engine.clock.schedule().drewOn(Variation.SHARED_FILE);
    }
    if (disk.hasBeenUsedOnThePool) {
      tellTheSchedule(path, isExclusive, history.changes);
      Span origin = requireNonNull(operation).origin;
      engine
          .tracer
          .recorder()
          .sideFacts()
          .drew(step -> new Draw.Look(step, origin, path, history.changes, history.changedBy));
    }
    return history;
  }

  private void tellTheSchedule(String path, boolean isExclusive, int state) {
    Operation now = requireNonNull(operation);
    engine
        .clock
        .schedule()
        .accessed(new Access(path, isExclusive, now.at, now.turn, now.acting), state);
  }
}
