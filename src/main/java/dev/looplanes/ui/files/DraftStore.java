package dev.looplanes.ui.files;

import dev.looplanes.ui.common.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the latest draft on disk, writing in the background. */
public final class DraftStore implements AutoCloseable {
  /** Told of trouble, on any thread. */
  public interface Listener {
    /** A draft that is damaged or from another version was moved here, not overwritten. */
    void setAside(Path file);

    void cannotKeep(Path folder);
  }

  private final Path folder;
  private final Listener listener;
  private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads.named("draft"));
  private final AtomicReference<@Nullable Draft> pending = new AtomicReference<>();
  private @Nullable DraftSlot slot;
  private boolean failing;

  public DraftStore(Path folder, Listener listener) {
    this.folder = folder;
    this.listener = listener;
  }

  /** Claims a draft file, and returns what it holds. */
  public synchronized Optional<Draft> open() {
    try {
      DraftSlot claimed = DraftSlot.claim(folder);
      Optional<Draft> draft = DraftFormat.read(claimed.file());
      if (draft.isEmpty() && Files.exists(claimed.file())) {
        Path aside = folder.resolve("unreadable-" + System.currentTimeMillis() + ".properties");
        listener.setAside(Files.move(claimed.file(), aside));
      }
      slot = claimed;
      return draft;
    } catch (IOException e) {
      fail();
      return Optional.empty();
    }
  }

  /** The unsaved drafts that no window has open, by number. */
  synchronized SortedMap<Integer, Draft> others() {
    SortedMap<Integer, Draft> free = new TreeMap<>();
    DraftSlot own = slot;
    if (own == null) {
      return free;
    }
    try {
      for (Map.Entry<Integer, Draft> draft : DraftSlot.unsavedIn(folder).entrySet()) {
        if (draft.getKey() != own.number()) {
          try (DraftSlot other = DraftSlot.tryLock(folder, draft.getKey())) {
            if (other != null) {
              free.put(draft.getKey(), draft.getValue());
            }
          }
        }
      }
    } catch (IOException e) {
      listener.cannotKeep(folder);
    }
    return free;
  }

  /**
   * Leaves this window's draft on disk and takes another, if both can be done. Nothing is written
   * while it is being shown, so the one text never lands in the other's file.
   */
  synchronized boolean switchTo(int number, Consumer<Draft> show) {
    DraftSlot own = slot;
    try {
      DraftSlot other = own != null && flush() ? DraftSlot.tryLock(folder, number) : null;
      if (own == null || other == null) {
        return false;
      }
      Optional<Draft> draft = DraftFormat.read(other.file());
      (draft.isPresent() ? own : other).close();
      slot = draft.isPresent() ? other : own;
      draft.ifPresent(show);
      return draft.isPresent();
    } catch (IOException e) {
      return false;
    }
  }

  /** Returns at once. Of drafts that come faster than the disk, only the latest is written. */
  public void keep(Draft draft) {
    if (pending.getAndSet(draft) == null && !writer.isShutdown()) {
      writer.execute(this::flush);
    }
  }

  /** Writes what is pending, and says whether the latest draft is on disk. */
  public synchronized boolean flush() {
    Draft draft = pending.getAndSet(null);
    if (draft != null && slot != null) {
      try {
        DraftFormat.write(slot.file(), draft);
        failing = false;
      } catch (IOException e) {
        fail();
      }
    }
    return !failing;
  }

  private void fail() {
    if (!failing) {
      listener.cannotKeep(folder);
    }
    failing = true;
  }

  @Override
  public synchronized void close() {
    flush();
    writer.shutdown();
    try {
      if (slot != null) {
        slot.close();
      }
    } catch (IOException e) {
      fail();
    }
  }
}
