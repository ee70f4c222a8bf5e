package dev.looplanes.host.bridge;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.vm.meter.Meter;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Journal;
import dev.looplanes.trace.Limit;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.OtherThreads;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.State;
import dev.looplanes.trace.Statements;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Task;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Unfolding;
import dev.looplanes.trace.recording.Checkpoint;
import dev.looplanes.trace.recording.Recorder;
import dev.looplanes.trace.snapshot.Expansion;
import dev.looplanes.trace.snapshot.Snapshot;
import dev.looplanes.trace.traffic.GivenReply;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** One run of a program, on any runtime. However it ends, its trace has an ending. */
public abstract class Execution {
  private final Environment runtime;
  private final Program program;

  protected Execution(Environment runtime, Program program) {
    this.runtime = runtime;
    this.program = program;
  }

  /** The thread that is traced. */
  protected abstract Agent agent();

  protected abstract Stop runToTheEnd(Runnable onProgress);

  /** The code to blame for a halt. */
  protected abstract @Nullable Span culprit();

  public abstract long workDone();

  public final long libraryInstructions() {
    return agent().realm.meter().libraryInstructions();
  }

  /** As {@link ConsoleWrites#places}. The runtime's parting report has no entry. */
  public abstract List<Integer> placesOfWrites();

  /** Comes before the run. */
  public final void open(List<Unfolding> unfoldings) {
    agent().tracer.recorder().open(unfoldings);
  }

  /** Comes before the run. */
  public final void answerWith(List<GivenReply> replies) {
    agent().otherHosts.answerWith(replies);
  }

  /** What has become of the requests from outside, now that the run ends so. */
  protected List<Exchange> exchangesAt(Ending ending) {
    return List.of();
  }

  /** Runs only as far as the state of that serial. Absent if the run ends before it. */
  public final Optional<Snapshot> runTo(int serial, Expansion expansion) {
    SnapshotReader reader = agent().tracer.snapshotReader(expansion);
    agent().tracer.recorder().stopAt(reader.checkpointAt(serial));
    try {
      run(() -> {});
      return Optional.empty();
    } catch (Checkpoint.Reached reached) {
      return reader.taken();
    }
  }

  /** Runs to the end, calling the listener now and then on the way. */
  public final Trace run(Runnable onProgress) {
    Stop stop;
    try {
      stop =
          runToTheEnd(
              () -> {
                agent().incidents.sample(false);
                onProgress.run();
              });
    } catch (Stop early) {
      stop = early;
    } catch (StackOverflowError | OutOfMemoryError beyondTheCounts) {
      stop = new Stop(endingFor(new Halt.OutOfMemory()), "");
    } catch (CancellationException whileCompiling) {
      stop = new Stop(new Ending.Cancelled(), "");
    } catch (Halt halt) {
      stop = new Stop(endingFor(halt), "");
    }
    agent().clock.end();
    if (!(stop.ending() instanceof Ending.RanDry)) {
      agent().clock.schedule().heard();
    }
    agent().tracer.recorder().sideFacts().exchanged(exchangesAt(stop.ending()));
    agent().incidents.runEnds(stop.ending());
    agent().tracer.recorder().ended(stop.ending(), stop.report());
    return soFar();
  }

  private Ending endingFor(Halt halt) {
    Span span = culprit();
    if (halt instanceof Halt.Unsupported unsupported) {
      return new Ending.Unsupported(unsupported.feature(), span);
    }
    if (halt instanceof Halt.OutOfMemory) {
      return agent().limitReached(Limit.MEMORY, Meter.MAX_HEAP_MEGABYTES, span);
    }
    return halt instanceof Halt.OutOfWork
        ? agent().limitReached(Limit.WORK, agent().budget(), span)
        : new Ending.Cancelled();
  }

  public final Trace soFar() {
    Recorder recorder = agent().tracer.recorder();
    return new Trace(
        program.source(),
        program.moduleSystem(),
        agent().files.besidesTheEntry(),
        runtime,
        runtime.lanes(),
        recorder.steps(),
        recorder.outputs(),
        recorder.sideFacts().notes(),
        recorder.sideFacts().draws(),
        recorder.sideFacts().otherThreads(),
        recorder.journal(),
        agent().files.statements(),
        recorder.openedFolds());
  }

  public final long now() {
    return agent().clock.now();
  }

  /** The trace of a program that never starts, with what the runtime says of it. */
  protected static Trace neverStarted(
      Environment runtime, Source source, ModuleSystem system, Ending ending, String report) {
    List<Output> outputs =
        report.isEmpty()
            ? List.of()
            : List.of(
                new Output(Output.Channel.STDERR, report, runtime.ownLane(), 0, Task.NOBODY, 0, 0));
    State state =
        new State(
            0,
            0,
            null,
            null,
            Listing.empty(),
            List.of(),
            Backlog.NONE,
            Listing.empty(),
            outputs.size(),
            1);
    return new Trace(
        source,
        system,
        List.of(),
        runtime,
        runtime.lanes(),
        List.of(new Step(new Event.Ended(ending), ending.span(), state)),
        outputs,
        List.of(),
        List.of(),
        OtherThreads.NONE,
        Journal.EMPTY,
        Statements.NONE,
        List.of());
  }
}
