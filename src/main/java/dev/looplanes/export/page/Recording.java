package dev.looplanes.export.page;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.analysis.StepUnit;
import dev.looplanes.analysis.Variants;
import dev.looplanes.export.ExportOptions;
import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.stage.Pace;
import dev.looplanes.scene.stage.StageFrame;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.trace.Step;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the player shows, worked out beforehand. Its form is typed in {@code player.js}. */
final class Recording {
  static final int MOST_STEPS = 1000;

  /** For the steps of all a page's runs, which share it equally. */
  static final int MOST_CHARACTERS = 4_000_000;

  private final Sheets sheets;
  private final Narrator narrator;
  private final ExportOptions options;
  private final CodeMarkup code;
  private final PageColours colours;
  private final SharedValues shared = new SharedValues();
  private final ShapeRecorder shapes;

  Recording(Sheets sheets, ExportOptions options, CodeMarkup code, PageColours colours) {
    this.sheets = sheets;
    this.narrator = sheets.narrator();
    this.options = options;
    this.code = code;
    this.colours = colours;
    this.shapes = new ShapeRecorder(shared, colours);
  }

  Json of(Variants variants, DoubleConsumer progress) throws InterruptedIOException {
    List<Comparison.Side> sides = variants.all();
    List<Json> runs = new ArrayList<>();
    for (int i = 0; i < sides.size(); i++) {
      int done = i;
      runs.add(
          record(
              sides.get(i),
              variants,
              MOST_CHARACTERS / sides.size(),
              share -> progress.accept((done + share) / sides.size())));
    }
    return Json.object(
        Map.of(
            "runs", Json.array(runs.stream()),
            "shared", shared.all(),
            "toScale", Json.of(options.axis() == Axis.TIME),
            "percentInFlight", Json.of(100 * StageFrame.SHARE_IN_FLIGHT)));
  }

  private Json record(Comparison.Side run, Variants variants, long room, DoubleConsumer progress)
      throws InterruptedIOException {
    Trace trace = run.trace();
    int wanted = Math.min(options.excerpt().last(), trace.steps().size());
    int first = Math.min(options.excerpt().first(), wanted) - 1;
    int most = Math.min(wanted - first, MOST_STEPS);
    StageRecorder stage = new StageRecorder(trace, options.detail(), sheets, shared, shapes);
    ConsoleRecorder console = new ConsoleRecorder(trace, narrator, colours);
    Map<Integer, Comparison> forks = new TreeMap<>();
    variants.forksOf(run).forEach(fork -> forks.putIfAbsent(fork.markedSteps().get(0), fork));
    List<Json> steps = new ArrayList<>();
    for (long used = -shared.length(); steps.size() < most && used + shared.length() < room; ) {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException();
      }
      int index = first + steps.size();
      Map<String, Json> fields = new HashMap<>(stage.at(index));
      fields.putAll(wordsAt(trace, index));
      fields.put("printed", console.printed(index == first ? 0 : index, index));
      Comparison fork = forks.get(index);
      if (fork != null) {
        fields.put("fork", record(fork));
      }
      Json step = Json.object(fields);
      steps.add(step);
      used += step.text().length();
      progress.accept((double) steps.size() / most);
    }
    int end = first + steps.size();
    Mark mark =
        forks.values().stream()
            .findFirst()
            .map(fork -> new Mark(List.copyOf(forks.keySet()), new Contrast(narrator, fork).tag()))
            .orElse(Mark.NONE);
    TimelineRecorder timeline = new TimelineRecorder(trace, first, end, mark, sheets, shapes);
    Map<String, Json> fields = new HashMap<>(about(run, variants.ofModules()));
    fields.putAll(
        Map.of(
            "first", Json.of(first + 1),
            "steps", Json.array(steps.stream()),
            "stageSizes", stage.sizes(),
            "stops",
                Json.array(
                    Stream.of(StepUnit.CALLBACK, StepUnit.PHASE, StepUnit.ITERATION)
                        .map(unit -> stops(unit, trace, first, end))),
            "inOrder", timeline.inOrder(),
            "toScale", timeline.toScale(),
            "cut",
                Json.of(
                    end < wanted
                        ? narrator.phrases().text("player.cut", end, trace.steps().size())
                        : "")));
    return Json.object(fields);
  }

  private Json record(Comparison fork) {
    Contrast contrast = new Contrast(narrator, fork);
    return Json.object(
        Map.of(
            "lead", Json.of(contrast.lead()),
            "reason", parts(contrast.sentence()),
            "order", Json.of(fork.second().order()),
            "step", Json.of(fork.reversed().markedSteps().get(0) + 1)));
  }

  private Map<String, Json> wordsAt(Trace trace, int index) {
    Step step = trace.steps().get(index);
    return Map.of(
        "reason", parts(narrator.reason(trace, index)),
        "where",
            Json.of(
                Phrases.joined(
                    narrator.phrases().text("still.step", index + 1, trace.steps().size()),
                    narrator.instant(step.state().at()))),
        "line", Json.of(code.idOf(trace, step.span())),
        "rest", Json.of((double) Pace.of(step.event()).toMillis()));
  }

  private Map<String, Json> about(Comparison.Side run, @Nullable Comparison contrast) {
    Trace trace = run.trace();
    Phrases words = narrator.phrases().on(trace.runtime());
    List<Sentence> notes = new ArrayList<>();
    Verdict verdict = run.verdict();
    if (verdict != null && verdict.orders() > Variants.MOST_ORDERS) {
      notes.add(words.say("player.some-orders", Variants.MOST_ORDERS, verdict.orders()));
    }
    if (contrast != null && contrast.differs()) {
      notes.add(new Contrast(narrator, contrast).sentence());
    }
    trace.notes().forEach(note -> notes.add(narrator.noteWithLine(note, trace.runtime())));
    return Map.of(
        "module", Json.of(trace.moduleSystem().id()),
        "moduleName", Json.of(words.text(Phrases.key("picture.modules", trace.moduleSystem()))),
        "order", Json.of(run.order()),
        "orderName", Json.of(narrator.outcomeHeading(run.order(), 0)),
        "verdict", Json.of(verdict == null ? "" : narrator.verdict(verdict)),
        "notes", Json.array(notes.stream().map(Recording::parts)));
  }

  private static Json stops(StepUnit unit, Trace trace, int first, int end) {
    return Json.array(
        IntStream.iterate(
                unit.next(trace.steps(), first, 1),
                at -> at < end - 1,
                at -> unit.next(trace.steps(), at, 1))
            .mapToObj(at -> Json.of(at - first)));
  }

  /** Code is in a list of its own. */
  private static Json parts(Sentence sentence) {
    return Json.array(
        sentence.fragments().stream()
            .map(part -> part.code() ? Json.array(Json.of(part.text())) : Json.of(part.text())));
  }
}
