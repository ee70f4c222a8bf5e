package dev.looplanes.ui.lecture;

import dev.looplanes.analysis.Moment;
import dev.looplanes.lessons.LectureStop;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Look;
import dev.looplanes.narration.Sentence;
import dev.looplanes.simulation.Settings;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.files.Document;
import dev.looplanes.ui.files.Draft;
import dev.looplanes.ui.playback.Commentary;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.run.RunViewModel;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The open lesson's stops in the run that is showing, and the one whose caption is up. */
public final class StopsViewModel implements Commentary {
  /** Each is looked for in the whole run, on the UI thread. */
  static final int MOST = 50;

  private static final int CHARACTERS_A_ROW = 80;
  private static final int MOST_ROWS = 6;

  private record Said(int place, Look look, Explanation caption) {}

  private final Document document;
  private final RunViewModel run;
  private final PlaybackViewModel playback;
  private final ObservableValue<Boolean> isWanted;
  private final Words words;
  private final ObjectProperty<List<LectureStop.Placed>> placed =
      new SimpleObjectProperty<>(List.of());
  private final ObjectProperty<@Nullable Said> said = new SimpleObjectProperty<>();
  private List<LectureStop> placedFrom = List.of();
  private @Nullable Moment placedIn;

  /**
   * @param isWanted false while a caption would give away what is being asked
   */
  public StopsViewModel(
      Document document,
      RunViewModel run,
      PlaybackViewModel playback,
      ObservableValue<Boolean> isWanted,
      Words words) {
    this.document = document;
    this.run = run;
    this.playback = playback;
    this.isWanted = isWanted;
    this.words = words;
    playback.playWith(this);
    playback.moment().subscribe(now -> place());
    document.draft().subscribe(now -> place());
    isWanted.subscribe(now -> place());
    playback
        .aside()
        .subscribe(
            aside -> {
              Said last = said.get();
              if (last != null && !last.caption.equals(aside)) {
                said.set(null);
              }
            });
  }

  /** Absent between stops. */
  public ObservableValue<@Nullable Look> look() {
    return said.map(Said::look);
  }

  public ObservableValue<List<Integer>> steps() {
    return placed.map(all -> all.stream().map(LectureStop.Placed::step).toList());
  }

  /** How many rows the lesson's longest caption takes in the playback bar. */
  public ObservableValue<Integer> captionRows() {
    return document.draft().map(Draft::lesson).map(StopsViewModel::rowsOfCaptions).orElse(0);
  }

  private static int rowsOfCaptions(Lesson lesson) {
    return lesson.stops().stream()
        .flatMap(stop -> stop.caption().byLanguage().values().stream())
        .mapToInt(
            caption -> caption.lines().mapToInt(line -> 1 + line.length() / CHARACTERS_A_ROW).sum())
        .map(rows -> Math.min(rows, MOST_ROWS))
        .max()
        .orElse(0);
  }

  boolean isEmpty() {
    return placed.get().isEmpty();
  }

  /** The place, from 0, of the stop whose caption is up. */
  OptionalInt current() {
    Said now = said.get();
    return now == null ? OptionalInt.empty() : OptionalInt.of(now.place);
  }

  /** Between stops, one that is on the cursor's own step is still to come. */
  OptionalInt next() {
    int step = playback.index();
    return places()
        .filter(place -> place > current().orElse(-1) && stepOf(place) >= step)
        .findFirst();
  }

  OptionalInt previous() {
    int step = playback.index();
    return places()
        .filter(
            place -> current().isPresent() ? place < current().getAsInt() : stepOf(place) < step)
        .max();
  }

  OptionalInt last() {
    return places().max();
  }

  void goTo(int place) {
    playback.goTo(stepOf(place));
    say(place);
  }

  /** Brings the step's own reason back. */
  void leave() {
    if (said.get() != null) {
      playback.say(null);
    }
  }

  @Override
  public boolean hasMoreAt(int step) {
    return nextAt(step).isPresent();
  }

  @Override
  public void sayNextAt(int step) {
    nextAt(step).ifPresent(this::say);
  }

  @Override
  public boolean sayAgain() {
    current().ifPresent(this::say);
    return current().isPresent();
  }

  private OptionalInt nextAt(int step) {
    return places()
        .filter(place -> place > current().orElse(-1) && stepOf(place) == step)
        .findFirst();
  }

  private IntStream places() {
    return IntStream.range(0, placed.get().size());
  }

  private int stepOf(int place) {
    return placed.get().get(place).step();
  }

  private void say(int place) {
    Moment now = Objects.requireNonNull(playback.moment().get());
    LectureStop stop = placed.get().get(place).stop();
    Explanation caption =
        new Explanation(
            words.get("lecture.stop", place + 1, placed.get().size()),
            words.get("reason.count", now.index() + 1, now.trace().steps().size()),
            stop.caption().isEmpty()
                ? words.narrator().reason(now.trace(), now.index())
                : Sentence.marked(stop.caption().in(words.locale())),
            now.lane(),
            null,
            "");
    said.set(new Said(place, stop.look(), caption));
    playback.say(caption);
  }

  private void place() {
    Moment now = playback.moment().get();
    Draft draft = document.draft().getValue();
    Lesson lesson = draft.lesson();
    if (now == null
        || lesson == null
        || !isWanted.getValue()
        || !captionsHold(lesson, draft, now)) {
      placedIn = null;
      leave();
      placed.set(List.of());
    } else if (placedIn == null
        || !placedIn.isOfSameTrace(now)
        || !placedFrom.equals(lesson.stops())) {
      placedIn = now;
      placedFrom = lesson.stops();
      leave();
      placed.set(LectureStop.placeAll(placedFrom.stream().limit(MOST).toList(), now.trace()));
    }
  }

  /** Whoever edits the lesson itself answers for its captions. */
  private boolean captionsHold(Lesson lesson, Draft draft, Moment now) {
    RunViewModel.Subject shown = run.shown();
    if (lesson.stops().isEmpty()
        || shown == null
        || now.trace().ending().isEmpty()
        || draft.isTried()) {
      return false;
    }
    if (draft.file() != null || draft.lessonRevised()) {
      return !lesson.changesTheProgram()
          || !shown.source().text().equals(lesson.experiment().program().text());
    }
    return lesson.isItsProgram(draft.text())
        && lesson.isItsProgram(shown.source().text())
        && draft.others().isEmpty()
        && runAlike(shown.settings(), lesson.needs().settings());
  }

  /** But for the budget, the folder, and how much of the run gets steps. */
  private static boolean runAlike(Settings shown, Settings written) {
    return shown.equals(
        written
            .withFolder(shown.folder())
            .withMaxOps(shown.maxOps())
            .withShowInternals(shown.showInternals())
            .withUnfoldings(shown.unfoldings()));
  }
}
