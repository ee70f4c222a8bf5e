package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.ProgramFile;
import dev.looplanes.trace.Statements;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that one run has loaded, on any of its threads, by the name that their spans bear. */
public final class LoadedFiles {
  private final Compilation entry;
  private final Map<String, Compilation> compilations = new HashMap<>();
  private final Map<String, ProgramFile> shown = new LinkedHashMap<>();

  public LoadedFiles(Compilation entry) {
    this.entry = entry;
    add(entry);
  }

  private String entryName() {
    return entry.program().source().fileName();
  }

  public void add(Compilation file) {
    compilations.putIfAbsent(file.program().source().fileName(), file);
  }

  /** Lists a file in the trace, whether or not it parses. */
  public void show(ProgramFile file) {
    if (!file.source().fileName().equals(entryName())) {
      shown.putIfAbsent(file.source().fileName(), file);
    }
  }

  /** The text that already goes by that name. */
  public @Nullable Source named(String name) {
    Compilation parsed = compilations.get(name);
    ProgramFile listed = shown.get(name);
    return parsed != null ? parsed.program().source() : listed != null ? listed.source() : null;
  }

  public Source sourceOf(Span span) {
    Source source = named(span.file());
    return source != null ? source : entry.program().source();
  }

  public ModuleSystem systemOf(Span span) {
    ProgramFile listed = shown.get(span.file());
    return listed != null ? listed.moduleSystem() : at(span).program().moduleSystem();
  }

  /** The span, unless it lies in a file that the trace does not list. */
  public @Nullable Span ifShown(@Nullable Span span) {
    return span != null && (span.file().equals(entryName()) || shown.containsKey(span.file()))
        ? span
        : null;
  }

  public Compilation at(Span span) {
    return compilations.getOrDefault(span.file(), entry);
  }

  List<ProgramFile> besidesTheEntry() {
    return List.copyOf(shown.values());
  }

  Statements statements() {
    if (shown.isEmpty()) {
      return entry.statements();
    }
    List<Span> all = new ArrayList<>(entry.statements().all());
    Set<Span> debuggers = new HashSet<>(entry.statements().debuggers());
    for (String name : shown.keySet()) {
      Compilation file = compilations.get(name);
      if (file != null) {
        all.addAll(file.statements().all());
        debuggers.addAll(file.statements().debuggers());
      }
    }
    return new Statements(List.copyOf(all), Set.copyOf(debuggers));
  }
}
