package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Draw;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Incident;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.OtherThreads;
import dev.looplanes.trace.OtherThreads.WorkerChange;
import dev.looplanes.trace.PoolJob;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** What a trace holds beside its steps, and keeps within folds too. */
public final class SideFacts {
  private static final int MOST_DRAWS = 1000;
  private final AppendOnlyList<Draw> draws = new AppendOnlyList<>(new Draw[0]);
  private final AppendOnlyList<PoolJob> poolJobs = new AppendOnlyList<>(new PoolJob[0]);
  private final AppendOnlyList<WorkerChange> workers = new AppendOnlyList<>(new WorkerChange[0]);
  private final Map<Note.Kind, Note> notes = new LinkedHashMap<>();
  private final IncidentLog incidents;
  private final boolean isWanted;
  private final IntSupplier nextStep;

  private List<Exchange> exchanges = List.of();

  SideFacts(boolean isWanted, IntSupplier nextStep) {
    this.isWanted = isWanted;
    this.nextStep = nextStep;
    this.incidents = new IncidentLog(isWanted);
  }

  public IncidentLog incidents() {
    return incidents;
  }

  void submitted(PoolJob job) {
    if (isWanted && poolJobs.size() < OtherThreads.MOST_KEPT) {
      poolJobs.add(job);
    }
    if (job.origin() != null && job.startsAt() - job.submittedAt() >= Incident.Crowded.SHORTEST) {
      incidents.add(new Incident.Crowded(job.origin(), job));
    }
  }

  public List<Draw> draws() {
    return draws.snapshot();
  }

  /** The function is given the index of the next step. */
  public void drew(IntFunction<Draw> draw) {
    if (isWanted && draws.size() < MOST_DRAWS) {
      draws.add(draw.apply(nextStep.getAsInt()));
    }
  }

  public OtherThreads otherThreads() {
    return new OtherThreads(poolJobs.snapshot(), workers.snapshot());
  }

  public void workerChanged(WorkerChange change) {
    if (isWanted && workers.size() < OtherThreads.MOST_KEPT) {
      workers.add(change);
    }
  }

  public List<Note> notes() {
    return List.copyOf(notes.values());
  }

  /** Only the first note of a kind is kept. */
  public void note(Note.Kind kind, @Nullable Span span) {
    notes.putIfAbsent(kind, new Note(kind, span, nextStep.getAsInt()));
  }

  List<Exchange> exchanges() {
    return exchanges;
  }

  /** Comes as the run ends. */
  public void exchanged(List<Exchange> all) {
    exchanges = List.copyOf(all);
  }
}
