package dev.looplanes.ui.stage;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.scene.stage.Element;
import dev.looplanes.scene.stage.state.Chip;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.PromiseFact;
import dev.looplanes.trace.Task;
import dev.looplanes.ui.ask.AskViewModel;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Flyout;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.debug.VariablesViewModel;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Lets the user point at a chip or a zone, by mouse or by key, to have it explained. */
final class Pointing {
  private static final Set<Chip.Activity> PASSED_OVER =
      Set.of(Chip.Activity.FREE, Chip.Activity.BUILT_IN);

  private final StageView stage;
  private final AskViewModel asking;
  private final VariablesViewModel calls;
  private final Words words;

  Pointing(
      StageView stage,
      AskViewModel asking,
      VariablesViewModel calls,
      Commands commands,
      Words words) {
    this.calls = calls;
    this.stage = stage;
    this.asking = asking;
    this.words = words;
    stage.setOnMouseClicked(event -> clicked(event.getPickResult().getIntersectedNode()));
    commands.on(Command.ASK, () -> explainNext(Pointing::isWorthAsking));
    commands.on(Command.EXPLAIN_LANE, () -> explainNext(Element.OfZone.class::isInstance));
    asking.subject().subscribe((before, subject) -> outline());
  }

  private static boolean isWorthAsking(Element.Subject subject) {
    return subject instanceof Element.OfChip of && !PASSED_OVER.contains(of.chip().activity());
  }

  private void clicked(@Nullable Node node) {
    if (node instanceof ElementView view) {
      if (!(view.element().subject() instanceof Element.OfChip of && showsVariablesOf(of))) {
        explain(view);
      }
    } else if (node != null) {
      clicked(node.getParent());
    }
  }

  /**
   * A callback or a promise has a story to tell instead, unless the variables are in view already.
   */
  private boolean showsVariablesOf(Element.OfChip of) {
    Chip chip = of.chip();
    if (chip.depth() != Chip.NO_FRAME && (calls.isOpen() || chip.task() == Task.NOBODY)) {
      calls.openOnFrame(chip.depth());
      return calls.isOpen();
    }
    Optional<ParkedFunction> paused =
        stage
            .moment()
            .filter(now -> calls.isOpen())
            .flatMap(
                now ->
                    now.state().parked().first().stream()
                        .filter(function -> function.ownPromise() == chip.promise())
                        .findFirst());
    paused.ifPresent(function -> calls.openOnPaused(function.id()));
    return paused.isPresent();
  }

  private void explain(ElementView view) {
    Element element = view.element();
    if (element.subject() instanceof Element.OfChip of) {
      explain(of.zone(), of.chip());
    } else if (element.subject() instanceof Element.OfZone of) {
      explain(of.zone(), of.zone().lane(), null, element.id());
    } else if (element.subject() instanceof Element.Overflow overflow) {
      stage
          .scene()
          .ifPresent(
              scene ->
                  new Flyout(
                          view,
                          close ->
                              new OverflowList(
                                  overflow.hidden(),
                                  scene.words(),
                                  words,
                                  chip -> {
                                    close.run();
                                    explain(overflow.zone(), chip);
                                  }))
                      .toggle());
    }
  }

  private void explain(Zone zone, Chip chip) {
    boolean isAnswered =
        (chip.task() != Task.NOBODY && asking.aboutTask(chip.task(), chip.id()))
            || (chip.promise() != PromiseFact.NONE
                && asking.aboutPromise(chip.promise(), chip.id()));
    if (!isAnswered) {
      explain(zone, chip.lane(), chip.code(), chip.id());
    }
  }

  private void explain(Zone zone, Lane lane, @Nullable Span code, String id) {
    stage
        .scene()
        .ifPresent(scene -> asking.aboutRow(zone.explanation(scene.words()), lane, code, id));
  }

  /** The one after that which is being explained; else the first. */
  private void explainNext(Predicate<Element.Subject> wanted) {
    List<ElementView> all =
        stage.elements().filter(view -> wanted.test(view.element().subject())).toList();
    int next =
        all.stream().map(view -> view.element().id()).toList().indexOf(asking.subject().getValue())
            + 1;
    if (!all.isEmpty()) {
      explain(all.get(next % all.size()));
    }
  }

  void outline() {
    String subject = asking.subject().getValue();
    stage
        .elements()
        .forEach(view -> Styles.setState(view, "asked", view.element().id().equals(subject)));
  }
}
