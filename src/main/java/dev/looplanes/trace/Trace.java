package dev.looplanes.trace;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A run, whole or so far. It never changes, and a later trace of the same run only adds to it.
 *
 * @param source the entry
 * @param otherFiles the program's own that it loaded, in that order, without packages
 * @param lanes those that the runtime has, in the order to show them
 * @param notes at most one of each kind
 * @param draws the first thousand
 */
public record Trace(
    Source source,
    ModuleSystem moduleSystem,
    List<ProgramFile> otherFiles,
    Environment runtime,
    List<Lane> lanes,
    List<Step> steps,
    List<Output> outputs,
    List<Note> notes,
    List<Draw> draws,
    OtherThreads otherThreads,
    Journal journal,
    Statements statements,
    List<OpenedFold> openedFolds) {
  /** Absent while the run goes on. */
  public Optional<Ending> ending() {
    return !steps.isEmpty() && steps.get(steps.size() - 1).event() instanceof Event.Ended ended
        ? Optional.of(ended.ending())
        : Optional.empty();
  }

  /**
   * The first step that shows a journal's entry of this serial; in a run so far, it may be still to
   * come.
   */
  public int stepOf(int serial) {
    int low = 0;
    int high = steps.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (steps.get(middle).state().serial() > serial) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** The requests from outside, in the order of sending. There are none until the run has ended. */
  public List<Exchange> exchanges() {
    return journal.exchanges();
  }

  public String textOn(Output.Channel channel) {
    return outputs.stream()
        .filter(output -> output.channel() == channel)
        .map(Output::text)
        .collect(Collectors.joining());
  }

  /** The program's own files that ran, the entry first, without packages. */
  public List<Source> files() {
    return Stream.concat(Stream.of(source), otherFiles.stream().map(ProgramFile::source)).toList();
  }

  /** The file that a span of this trace lies in. */
  public Source sourceOf(Span span) {
    return fileOf(span).source();
  }

  public ProgramFile fileOf(Span span) {
    if (!span.file().equals(source.fileName())) {
      for (ProgramFile file : otherFiles) {
        if (file.source().fileName().equals(span.file())) {
          return file;
        }
      }
    }
    return new ProgramFile(source, moduleSystem);
  }
}
