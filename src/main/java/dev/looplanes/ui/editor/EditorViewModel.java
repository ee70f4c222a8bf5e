package dev.looplanes.ui.editor;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.edit.ProgramDiff;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.OpenFile;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.run.RunViewModel;
import dev.looplanes.ui.run.TypedLine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * Which file the editor shows, each file's breakpoints, and the marks of the current step for as
 * long as a file's text is the one that ran.
 */
public final class EditorViewModel {
  private record Tab(
      Breakpoints breakpoints,
      ObjectProperty<Marks> marks,
      ObjectProperty<Set<Integer>> changedLines) {}

  private final Document document;
  private final RunViewModel run;
  private final ObservableValue<@Nullable Moment> moment;
  private final PlaybackViewModel playback;
  private final Map<OpenFile, Tab> tabs = new HashMap<>();
  private BooleanSupplier hasTheCaret = () -> false;

  /** Set while the editor takes in a step or an answer that the user has just asked for. */
  private boolean wasAskedFor;

  public EditorViewModel(
      Document document,
      RunViewModel run,
      PlaybackViewModel playback,
      ObservableValue<@Nullable Moment> moment) {
    this.playback = playback;
    this.document = document;
    this.run = run;
    this.moment = moment;
    document.onChange(change -> mark());
    document.shownProperty().subscribe(this::turned);
    document.files().subscribe(() -> tabs.keySet().retainAll(document.files()));
    moment.subscribe(
        (before, now) -> follow(before != null && now != null && now.isOfSameTrace(before)));
    playback.aside().subscribe((before, said) -> follow(said != null && !run.isTyping()));
    run.status().subscribe(status -> mark());
    run.endingWithheldProperty().subscribe((before, now) -> mark());
    document.onLoad(() -> breakpointsOf(document.entry()).clear());
  }

  Document document() {
    return document;
  }

  private OpenFile shown() {
    return document.shownProperty().get();
  }

  private Tab tabOf(OpenFile file) {
    return tabs.computeIfAbsent(
        file,
        unused ->
            new Tab(
                new Breakpoints(),
                new SimpleObjectProperty<>(Marks.NONE),
                new SimpleObjectProperty<>(Set.of())));
  }

  /** A file has marks only while it is showing. */
  public ObservableValue<Marks> marksOf(OpenFile file) {
    return tabOf(file).marks;
  }

  ObservableValue<Set<Integer>> changedLinesOf(OpenFile file) {
    return tabOf(file).changedLines;
  }

  /**
   * Marks the lines that differ from a pinned run's, in each file that has the diff's later text.
   */
  public void markChanges(ObservableValue<@Nullable ProgramDiff> sincePinned) {
    Runnable update =
        () -> {
          ProgramDiff diff = sincePinned.getValue();
          document
              .files()
              .forEach(
                  file ->
                      tabOf(file)
                          .changedLines
                          .set(
                              diff == null
                                  ? Set.of()
                                  : diff.changedLinesIn(file.textProperty().get())));
        };
    sincePinned.subscribe(update);
    document.onChange(change -> update.run());
  }

  Breakpoints breakpointsOf(OpenFile file) {
    return tabOf(file).breakpoints;
  }

  /** Those of the file that is showing. */
  public Breakpoints breakpoints() {
    return breakpointsOf(shown());
  }

  /** Those of every file, by the name that the trace gives it. */
  public Map<String, Set<Integer>> breakpointsIn(Trace trace) {
    Map<String, Set<Integer>> lines = new HashMap<>();
    tabs.forEach(
        (file, tab) -> lines.put(document.pathOf(file, trace), tab.breakpoints.lines().get()));
    lines.values().removeIf(Set::isEmpty);
    return lines;
  }

  /** The name that the trace gives the file that is showing. */
  public String shownPathIn(Trace trace) {
    return document.pathOf(shown(), trace);
  }

  /** Absent if the file that is showing did not run, or has been edited since. */
  public Optional<Source> shownSourceIn(Trace trace) {
    String path = shownPathIn(trace);
    return trace.files().stream()
        .filter(
            file ->
                file.fileName().equals(path) && file.text().equals(shown().textProperty().get()))
        .findFirst();
  }

  boolean hasSeveralFiles() {
    return document.files().size() > 1;
  }

  /** The next (1) or the one before (-1), going round at the ends. */
  void showNeighbour(int direction) {
    List<OpenFile> files = document.files();
    document
        .shownProperty()
        .set(files.get(Math.floorMod(files.indexOf(shown()) + direction, files.size())));
  }

  /** Turns to the code's file. False if that has no tab. */
  boolean show(Span code) {
    Optional<OpenFile> file =
        Optional.ofNullable(halfTyped())
            .or(() -> Optional.ofNullable(moment.getValue()).map(Moment::trace))
            .flatMap(trace -> document.fileOf(code, trace));
    file.ifPresent(document.shownProperty()::set);
    return file.isPresent();
  }

  void setHasTheCaret(BooleanSupplier says) {
    hasTheCaret = says;
  }

  void typedOn(int line) {
    run.typingAt(new TypedLine(shown(), line));
  }

  void caretMovedTo(int line) {
    if (run.isTyping()) {
      typedOn(line);
    }
  }

  public void stopTyping() {
    run.typingAt(null);
  }

  private @Nullable Trace halfTyped() {
    return run.status().get() instanceof RunStatus.HalfTyped failed
        ? failed.run().last().trace()
        : null;
  }

  private void turned(OpenFile from, OpenFile to) {
    Optional.ofNullable(tabs.get(from)).ifPresent(left -> left.marks.set(Marks.NONE));
    tabOf(to).marks.set(marks());
  }

  /** Neither play nor the run after an edit may take the text from under the caret. */
  boolean mayFollow() {
    return wasAskedFor || !hasTheCaret.getAsBoolean();
  }

  private void follow(boolean isByHand) {
    wasAskedFor = isByHand && !playback.playing().get();
    Moment now = moment.getValue();
    Explanation said = playback.aside().getValue();
    Span code =
        said != null && said.code() != null ? said.code() : now == null ? null : now.step().span();
    if (code != null && hasSeveralFiles() && mayFollow()) {
      show(code);
    }
    mark();
    wasAskedFor = false;
  }

  private void mark() {
    tabOf(shown()).marks.set(marks());
  }

  private Marks marks() {
    Trace failed = halfTyped();
    if (failed != null) {
      return shownSourceIn(failed)
          .filter(file -> run.mayTellTheEndOf(failed))
          .map(file -> Marks.ofError(failed, file.fileName()))
          .orElse(Marks.NONE);
    }
    Moment now = moment.getValue();
    return now == null
        ? Marks.NONE
        : shownSourceIn(now.trace())
            .map(Source::fileName)
            .map(file -> Marks.at(now, file).pointingAt(playback.aside().getValue(), file))
            .map(marks -> run.mayTellTheEndOf(now.trace()) ? marks : marks.withoutError())
            .orElse(Marks.NONE);
  }
}
