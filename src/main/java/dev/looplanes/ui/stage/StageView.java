package dev.looplanes.ui.stage;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.lessons.Look;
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

  /** Over all that is dimmed, since the track would show through a zone that was faded itself. */
  private final Region veil = Styles.styled(new Region(), "stage-veil");

  private final Map<String, ElementView> views = new LinkedHashMap<>();
  private final Deque<ElementView> spare = new ArrayDeque<>();
  private final Flight flight = new Flight(this::place);
  private final Pointing pointing;

  private @Nullable StageScene laidOut;
  private @Nullable StageRoom room;
  private StageScene.@Nullable Sized sized;
  private @Nullable StageFrame frame;
  private boolean marksNext;
  private @Nullable Look look;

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
    Styles.styled(this, "stage").getChildren().addAll(ruler, veil);
    veil.setManaged(false);
    veil.setMouseTransparent(true);
    veil.setVisible(false);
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

  /** Brings out what a lecture's stop looks at, which is absent between stops. */
  public void lookAt(@Nullable Look wanted) {
    look = wanted;
    emphasise();
  }

  private void emphasise() {
    if (frame != null) {
      StageEmphasis emphasis = new StageEmphasis(frame, look);
      int count = frame.elements().size();
      int order = count;
      boolean dimsAny = false;
      for (Element element : frame.elements()) {
        ElementView view = requireNonNull(views.get(element.id()));
        boolean dims = emphasis.dims(element);
        dimsAny |= dims;
        // The veil is at 0, and a lower order is nearer.
        view.setViewOrder(dims ? order : order - count - 1);
        order--;
        Styles.setState(view, "looked-at", emphasis.outlines(element));
      }
      veil.setVisible(dimsAny);
    }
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
    veil.resize(getWidth(), getHeight());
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
    boolean hasJumped = frame != null && frame.step() != now.index();
    show(next);
    if (look != null && hasJumped && now.index() > 0) {
      // A stop is about the step into it, however far off the last one was.
      flight.fly(sized.frameAt(now.index() - 1, marksNext), next, model.flight().get());
    } else if (before != null) {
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
    for (Element element : next.elements()) {
      ElementView view = views.computeIfAbsent(element.id(), id -> viewFor(element));
      view.show(element);
      view.setVisible(true);
    }
    pointing.outline();
    emphasise();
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
