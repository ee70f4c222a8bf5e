package dev.looplanes.ui.ask;

import dev.looplanes.analysis.Moment;
import dev.looplanes.analysis.why.Inquiry;
import dev.looplanes.analysis.why.KnownOrders;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.WhyAnswer;
import dev.looplanes.narration.WhyNarrator;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.trace.Trace;
import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.races.RacesViewModel;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/**
 * The question that the user has put, and its answer. Both stay while the cursor moves, so that the
 * answer's links can be followed one by one.
 */
public final class WhyViewModel implements AutoCloseable {
  /**
   * What the panel shows.
   *
   * @param offered the questions that apply to the topic
   * @param title the question in full
   */
  public record Page(
      Topic topic,
      List<WhyQuestion> offered,
      WhyQuestion question,
      String title,
      WhyAnswer answer) {}

  /** The question is absent if any that applies will do. */
  private record Asked(Moment moment, Topic topic, @Nullable WhyQuestion question) {}

  /** In steps and callbacks. */
  private static final int LONG_RUN = 2_000;

  private final PlaybackViewModel playback;
  private final ObservableValue<@Nullable KnownOrders> orders;
  private final Words words;
  private final BackgroundJob answering;
  private final BooleanProperty open = new SimpleBooleanProperty();
  private final ReadOnlyObjectWrapper<@Nullable Page> page = new ReadOnlyObjectWrapper<>();
  private @Nullable Asked asked;
  private @Nullable Topic pointedAt;

  public WhyViewModel(
      PlaybackViewModel playback, RacesViewModel races, Executor uiThread, Words words) {
    this(playback, races.found().map(WhyViewModel::ordersOf), uiThread, words);
  }

  WhyViewModel(
      PlaybackViewModel playback,
      ObservableValue<@Nullable KnownOrders> orders,
      Executor uiThread,
      Words words) {
    this.playback = playback;
    this.orders = orders;
    this.words = words;
    this.answering = new BackgroundJob("why", uiThread);
    playback.moment().subscribe(this::moved);
    orders.subscribe((before, now) -> answer());
    words.onSwitch(this::answer);
    open.subscribe(
        (before, isOpen) -> {
          if (!isOpen) {
            asked = null;
            answering.cancel();
            page.set(null);
          }
        });
  }

  private static KnownOrders ordersOf(RacesViewModel.Found found) {
    return new KnownOrders(
        found.outcomes().all().stream().map(Outcomes.Outcome::console).toList(), found.verdict());
  }

  /** Ids and steps belong to one trace, so another run closes the question. */
  private void moved(@Nullable Moment before, @Nullable Moment now) {
    pointedAt = null;
    if (before == null || now == null || !now.isOfSameTrace(before)) {
      open.set(false);
      if (now != null) {
        prepareFor(now.trace());
      }
    }
  }

  /** A one-sentence answer is given at once, so a long run's waits are read before it is wanted. */
  private void prepareFor(Trace trace) {
    if (trace.ending().isPresent()
        && trace.steps().size() + trace.journal().callbacks().size() > LONG_RUN) {
      Narrator narrator = words.narrator();
      answering.start(report -> narrator.waits(trace));
    }
  }

  public BooleanProperty openProperty() {
    return open;
  }

  /** Absent while the panel is closed, and until its first answer has been worked out. */
  public ReadOnlyObjectProperty<@Nullable Page> page() {
    return page.getReadOnlyProperty();
  }

  /** An open panel follows, with the same question if that applies. */
  void pointAt(Topic topic) {
    pointedAt = topic;
    if (open.get()) {
      Page shown = page.get();
      ask(topic, shown == null ? null : shown.question());
    }
  }

  /**
   * Asks about what was pointed at, or else the cursor's step. Asking that again closes the panel.
   */
  public void toggle() {
    Moment now = playback.moment().get();
    Topic topic = pointedAt != null || now == null ? pointedAt : Inquiry.topicAt(now).orElse(null);
    if (topic == null || (asked != null && asked.topic.equals(topic) && asked.moment.equals(now))) {
      open.set(false);
    } else {
      ask(topic, null);
    }
  }

  void ask(Topic topic, @Nullable WhyQuestion question) {
    Moment now = playback.moment().get();
    if (now != null) {
      playback.pause();
      asked = new Asked(now, topic, question);
      open.set(true);
      answer();
    }
  }

  /** Another question about the same thing, at the same step. */
  public void choose(WhyQuestion question) {
    if (asked != null) {
      asked = new Asked(asked.moment, asked.topic, question);
      answer();
    }
  }

  public void follow(WhyAnswer.Line line) {
    playback.goTo(line.step());
  }

  private void answer() {
    Asked wanted = asked;
    if (wanted != null) {
      Narrator narrator = words.narrator();
      KnownOrders known = orders.getValue();
      answering.compute(
          () -> pageOf(wanted, narrator, known),
          found -> found.ifPresentOrElse(page::set, () -> open.set(false)));
    }
  }

  private static Optional<Page> pageOf(
      Asked asked, Narrator narrator, @Nullable KnownOrders known) {
    WhyNarrator why = narrator.about(asked.moment.trace(), asked.topic, asked.moment.index());
    List<WhyQuestion> offered = why.inquiry().questions();
    return offered.stream()
        .filter(question -> question == asked.question)
        .findFirst()
        .or(() -> offered.stream().findFirst())
        .map(
            question ->
                new Page(
                    asked.topic,
                    offered,
                    question,
                    why.question(question),
                    why.answer(question, known)));
  }

  @Override
  public void close() {
    answering.close();
  }
}
