package dev.looplanes.ui.debug;

import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Names;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.Step;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.TextQuery;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.List;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Searches the run's output and the names of its callbacks, while the search is in view. */
public final class SearchViewModel implements AutoCloseable {
  private static final int MOST_HITS = 500;

  private final PlaybackViewModel playback;
  private final FoldsViewModel folds;
  private final Words words;
  private final BackgroundJob searching;
  private final BooleanProperty wanted = new SimpleBooleanProperty();
  private final StringProperty query = new SimpleStringProperty("");
  private final ObjectProperty<Listing<SearchHit>> hits =
      new SimpleObjectProperty<>(Listing.empty());

  /** What to do once the hits are those of the present query and trace. */
  private Runnable whenFound = () -> {};

  public SearchViewModel(
      PlaybackViewModel playback, FoldsViewModel folds, Executor uiThread, Words words) {
    this.playback = playback;
    this.folds = folds;
    this.words = words;
    this.searching = new BackgroundJob("find", uiThread);
    wanted.subscribe((before, now) -> search());
    query.subscribe((before, now) -> search());
    words.onSwitch(this::search);
    playback
        .moment()
        .subscribe(
            (before, now) -> {
              if (before == null || now == null || !now.isOfSameTrace(before)) {
                search();
              }
            });
  }

  BooleanProperty wantedProperty() {
    return wanted;
  }

  StringProperty queryProperty() {
    return query;
  }

  ObservableValue<Listing<SearchHit>> hits() {
    return hits;
  }

  private void search() {
    whenFound = () -> {};
    Moment now = wanted.get() ? playback.moment().get() : null;
    if (now == null || query.get().isBlank()) {
      searching.cancel();
      hits.set(Listing.empty());
      return;
    }
    TextQuery terms = new TextQuery(query.get());
    Names names = words.narrator().names(now.trace());
    searching.compute(
        () -> SearchHit.allIn(now.trace(), terms, names, MOST_HITS),
        found -> {
          hits.set(found);
          searching.cancel();
          whenFound.run();
        });
  }

  /** To the hit of this index. If it lies in a fold, that is opened there. */
  void goTo(int index) {
    Moment now = playback.moment().get();
    if (searching.isBusy()) {
      whenFound = () -> goTo(index);
    } else if (now != null && index >= 0 && index < hits.get().first().size()) {
      SearchHit hit = hits.get().first().get(index);
      List<Step> steps = now.trace().steps();
      playback.goTo(hit.step());
      if (steps.get(hit.step()).event() instanceof Event.Folded) {
        folds.openAt(List.of(hit.point()), hit::isShownBy, () -> {});
      }
    }
  }

  @Override
  public void close() {
    searching.close();
  }
}
