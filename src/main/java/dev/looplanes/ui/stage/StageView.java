package dev.looplanes.ui.stage;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.scene.stage.Element;
import dev.looplanes.scene.stage.StageFrame;
import dev.looplanes.scene.stage.StageScene;
import dev.looplanes.scene.stage.layout.StageRoom;
import dev.looplanes.ui.ask.AskViewModel;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.debug.VariablesViewModel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Draws the scene's frame of the current step, as large as its room allows. */
public final class StageView extends Region implements AutoCloseable {

  private final StageViewModel model;

  private final FxFonts fonts;
  private final SceneKeeper scenes;
  private final Label ruler = new Label();
  private final Map<String, ElementView> views = new LinkedHashMap<>();
  private final Deque<ElementView> spare = new ArrayDeque<>();
  private final Flight flight = new Flight(this::place);
  private final Pointing pointing;

  private @Nullable StageScene laidOut;
  private @Nullable StageRoom room;
  private StageScene.@Nullable Sized sized;
  private @Nullable StageFrame frame;
  private boolean marksNext;

  public StageView(
      StageViewModel model,
      AskViewModel asking,
      VariablesViewModel calls,
      Commands commands,
      Words words,
      FxFonts fonts) {
    this.model = model;
    this.scenes = new SceneKeeper(model, words, fonts, Platform::runLater, this::sceneIsReady);
    this.fonts = fonts;
    Styles.setShown(ruler, false);
    Styles.styled(this, "stage").getChildren().add(ruler);
    pointing = new Pointing(this, asking, calls, commands, words);
    Stream.of(model.moment(), model.detail(), model.look(), model.marksNext(), ruler.fontProperty())
        .forEach(cause -> cause.subscribe((before, now) -> requestLayout()));
    words.onSwitch(this::requestLayout);
  }

  /** The size of the text around it. */
  public double em() {
    return ruler.getFont().getSize();
  }

  /** What this run needs at that width, to hide nothing in type as large as the text around it. */
  public double leastHeight(double width) {
    return scene()
        .map(shown -> shown.leastHeight(width, em()).orElse(Double.MAX_VALUE))
        .orElse(0.0);
  }

  /** In the scene's order. */
  Stream<ElementView> elements() {
    return frame == null
        ? Stream.empty()
        : frame.elements().stream().map(element -> requireNonNull(views.get(element.id())));
  }

  Optional<Moment> moment() {
    return Optional.ofNullable(model.moment().getValue());
  }

  Optional<StageScene> scene() {
    return scenes.current();
  }

  /** The projector shares out its height by what the scene needs. */
  private void sceneIsReady() {
    requestLayout();
    getParent().requestLayout();
  }

  /** Drawing here means once a frame at most, however many steps have gone by. */
  @Override
  protected void layoutChildren() {
    Moment now = model.moment().getValue();
    StageScene shown = scene().orElse(null);
    if (now == null || shown == null || getWidth() < em() || getHeight() < em()) {
      laidOut = null;
      sized = null;
      show(new StageFrame(0, List.of(), Map.of()));
      return;
    }
    StageRoom wanted = StageRoom.amongText(getWidth(), getHeight(), em());
    StageFrame before = shown.equals(laidOut) && wanted.equals(room) ? frame : null;
    if (before == null || sized == null) {
      laidOut = shown;
      room = wanted;
      sized = shown.within(wanted);
    } else if (before.step() == now.index() && marksNext == model.marksNext().getValue()) {
      return;
    }
    marksNext = model.marksNext().getValue();
    StageFrame next = sized.frameAt(now.index(), marksNext);
    show(next);
    if (before != null) {
      flight.fly(before, next, model.flight().get());
    }
  }

  private void show(StageFrame next) {
    flight.stop();
    frame = next;
    Set<String> wanted = next.elements().stream().map(Element::id).collect(Collectors.toSet());
    for (String gone : views.keySet().stream().filter(id -> !wanted.contains(id)).toList()) {
      ElementView view = requireNonNull(views.remove(gone));
      view.setVisible(false);
      view.setId(null);
      spare.push(view);
    }
    int order = next.elements().size();
    for (Element element : next.elements()) {
      ElementView view = views.computeIfAbsent(element.id(), id -> viewFor(element));
      view.show(element);
      view.setVisible(true);
      view.setViewOrder(order--);
    }
    pointing.outline();
  }

  private ElementView viewFor(Element element) {
    if (spare.isEmpty()) {
      ElementView view = new ElementView(element, fonts);
      getChildren().add(view);
      return view;
    }
    return spare.pop();
  }

  private void place(StageFrame moving) {
    moving
        .elements()
        .forEach(element -> requireNonNull(views.get(element.id())).moveTo(element.place()));
  }

  @Override
  public void close() {
    flight.stop();
    scenes.close();
  }
}
