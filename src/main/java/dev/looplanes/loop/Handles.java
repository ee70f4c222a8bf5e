package dev.looplanes.loop;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Handle;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Resource;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The servers, sockets, ports, workers and requests that are open. */
public final class Handles {
  /** One that is open until {@link #close}. */
  public final class Open {
    private Handle view;
    private Supplier<String> note = () -> "";

    private Open(Handle view) {
      this.view = view;
    }

    public void update(String label, boolean keepsAlive) {
      if (open.contains(this)) {
        keepingAlive += Boolean.compare(keepsAlive, view.keepsAlive());
      }
      view = new Handle(view.kind(), label, view.origin(), keepsAlive);
    }

    /** Adds to the label at the moments when the condition holds. */
    public void noteWhile(String text, BooleanSupplier condition) {
      note = () -> condition.getAsBoolean() ? text : "";
    }

    private Handle view() {
      return new Handle(view.kind(), view.label() + note.get(), view.origin(), view.keepsAlive());
    }

    public void close() {
      update(view.label(), false);
      open.remove(this);
    }
  }

  private final Set<Open> open = new LinkedHashSet<>();
  private Supplier<List<Handle>> streams = List::of;
  private int keepingAlive;

  public Open open(Resource kind, String label, @Nullable Span origin) {
    Open handle = new Open(new Handle(kind, label, origin, true));
    open.add(handle);
    keepingAlive++;
    return handle;
  }

  public int keepingAlive() {
    return keepingAlive;
  }

  public Stream<Handle> stream() {
    return open.stream().map(Open::view);
  }

  /** Names what else the listing shows, after the handles. */
  public void showBeside(Supplier<List<Handle>> streams) {
    this.streams = streams;
  }

  public Listing<Handle> listing() {
    List<Handle> beside = streams.get();
    return beside.isEmpty()
        ? Listing.of(stream(), open.size())
        : Listing.of(Stream.concat(stream(), beside.stream()), open.size() + beside.size());
  }
}
