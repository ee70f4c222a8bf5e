package dev.looplanes.ui.stage;

import static java.util.Objects.requireNonNull;

import dev.looplanes.analysis.Moment;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.draw.Sheet;
import dev.looplanes.scene.draw.Typesetter;
import dev.looplanes.scene.stage.Element;
import dev.looplanes.scene.stage.StageDetail;
import dev.looplanes.scene.stage.StageFrame;
import dev.looplanes.scene.stage.StageRoom;
import dev.looplanes.scene.stage.StageScene;
import dev.looplanes.scene.stage.StageType;
import dev.looplanes.ui.ask.Asking;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Look;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Draws the scene's frame of the current step, as large as its room allows. */
public final class StageView extends Region {
  /** All that a scene is made from. The moment is the trace's first. */
  private record Recipe(
      Moment start, StageDetail detail, StageType type, Palette palette, Locale locale) {}

  private final StageViewModel model;
  private final Words words;
  private final FxFonts fonts;
  private final Label ruler = new Label();
  private final Map<String, ElementView> views = new LinkedHashMap<>();
  private final Deque<ElementView> spare = new ArrayDeque<>();
  private final Flight flight = new Flight(this::place);
  private final Pointing pointing;
  private @Nullable Recipe recipe;
  private @Nullable StageScene scene;
  private @Nullable StageRoom room;
  private StageScene.@Nullable Sized sized;
  private @Nullable StageFrame frame;
  private boolean marksNext;

  public StageView(
      StageViewModel model, Asking asking, Commands commands, Words words, FxFonts fonts) {
    this.model = model;
    this.words = words;
    this.fonts = fonts;
    Styles.setShown(ruler, false);
    Styles.styled(this, "stage").getChildren().add(ruler);
    pointing = new Pointing(this, asking, commands, words);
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

  Optional<StageScene> scene() {
    Moment now = model.moment().getValue();
    if (now == null) {
      return Optional.empty();
    }
    Look look = model.look().getValue();
    Recipe wanted =
        new Recipe(
            new Moment(now.trace(), 0),
            model.detail().get(),
            look.projecting() ? StageType.ROOM : StageType.DESK,
            look.theme(),
            words.locale());
    if (!wanted.equals(recipe)) {
      recipe = wanted;
      room = null;
      scene =
          new StageScene(
              now.trace(),
              wanted.detail,
              wanted.type,
              new Sheet(words.narrator(), wanted.palette, new Typesetter(fonts)));
    }
    return Optional.ofNullable(scene);
  }

  /** Drawing here means once a frame at most, however many steps have gone by. */
  @Override
  protected void layoutChildren() {
    Moment now = model.moment().getValue();
    StageScene shown = scene().orElse(null);
    if (now == null || shown == null || getWidth() < em() || getHeight() < em()) {
      room = null;
      show(new StageFrame(0, List.of(), Map.of()));
      return;
    }
    StageRoom wanted = StageRoom.amongText(getWidth(), getHeight(), em());
    StageFrame before = wanted.equals(room) ? frame : null;
    if (before == null || sized == null) {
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
}
