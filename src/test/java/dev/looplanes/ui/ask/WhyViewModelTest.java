package dev.looplanes.ui.ask;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.why.KnownOrders;
import dev.looplanes.analysis.why.Topic;
import dev.looplanes.analysis.why.WhyQuestion;
import dev.looplanes.narration.WhyAnswer;
import dev.looplanes.simulation.Runs;
import dev.looplanes.trace.Event;
import dev.looplanes.trace.Trace;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.playback.PlaybackViewModel;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WhyViewModelTest {
  private static final String PROGRAM =
      """
      const p = new Promise(ok => setTimeout(ok, 50));
      p.then(() => console.log('late'));
      console.log('early');
      """;

  private final BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
  private final PlaybackViewModel playback = new PlaybackViewModel();
  private final ObjectProperty<@Nullable KnownOrders> orders = new SimpleObjectProperty<>();
  private final Words words = new Words(Locale.ENGLISH);
  private final WhyViewModel why = new WhyViewModel(playback, orders, uiThread::add, words);
  private final AskViewModel asking = new AskViewModel(playback, why, words);
  private final Trace trace = Runs.run(PROGRAM);

  @BeforeEach
  void show() {
    playback.show(trace, false);
  }

  @AfterEach
  void close() {
    why.close();
  }

  private WhyViewModel.Page after(Runnable action) throws InterruptedException {
    WhyViewModel.Page before = why.page().get();
    action.run();
    while (Objects.equals(before, why.page().get())) {
      requireNonNull(uiThread.poll(1, TimeUnit.MINUTES)).run();
    }
    return requireNonNull(why.page().get());
  }

  private int promise() {
    return words.narrator().names(trace).promises().all().iterator().next().id();
  }

  @Test
  void aPendingPromiseOpensItsChainWhichStaysWhileItsLinksAreFollowed() throws Exception {
    playback.goTo(trace.outputs().get(0).step());
    WhyViewModel.Page page = after(() -> asking.aboutPromise(promise(), "node"));
    WhyAnswer.Line last = page.answer().lines().get(page.answer().lines().size() - 1);

    why.follow(last);

    assertThat(page.offered())
        .containsExactly(WhyQuestion.WAITING, WhyQuestion.CAUSES, WhyQuestion.TIME);
    assertThat(requireNonNull(playback.moment().get()).event()).isInstanceOf(Event.Started.class);
    assertThat(why.page().get()).isSameAs(page);
  }

  @Test
  void aSettledPromiseGetsOneSentenceWithAWayOn() throws Exception {
    playback.toEnd();
    asking.aboutPromise(promise(), "node");
    Explanation said = requireNonNull(playback.aside().getValue());

    assertThat(said.sentence().text()).startsWith("p is fulfilled");
    assertThat(why.openProperty().get()).isFalse();
    assertThat(after(requireNonNull(said.more()).action()).offered())
        .containsExactly(WhyQuestion.CAUSES, WhyQuestion.TIME);
  }

  @Test
  void anOrderIsCalledFixedOnlyOnceTheSearchHasEnded() throws Exception {
    WhyViewModel.Page unsure = after(() -> asking.aboutOrderOf(new Topic.OfLine(0, 1)));
    WhyViewModel.Page sure =
        after(
            () ->
                orders.set(
                    new KnownOrders(
                        List.of("early\nlate\n"), new Verdict(1, 1, null, Set.of(), Set.of()))));

    assertThat(unsure.answer().lines().get(1).sentence().text()).contains("may still be a race");
    assertThat(sure.answer().lines().get(1).sentence().text()).startsWith("Every possible order");
  }

  @Test
  void theAnswerFollowsTheLanguageAndEndsWithItsRun() throws Exception {
    assertThat(after(why::toggle).title()).isEqualTo("How did we get to the main script?");
    assertThat(after(() -> words.speak(Locale.forLanguageTag("vi"))).title())
        .isEqualTo("Điều gì đã dẫn tới script chính?");

    playback.show(Runs.run("1"), false);

    assertThat(why.openProperty().get()).isFalse();
    assertThat(why.page().get()).isNull();
  }
}
