package dev.looplanes.ui;

import dev.looplanes.analysis.Moment;
import dev.looplanes.ui.common.Em;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.lessons.GoalsView;
import dev.looplanes.ui.stage.StageCard;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/**
 * The picture of the run, under the form on which a lesson's question is answered. If only one of
 * them fits, the form has the room until the run is played. Goals stay, since they are read beside
 * the run.
 */
final class AnswerSlot extends Region {
  // These are in em.
  private static final double GAP = 0.4;
  private static final double AROUND_THE_STAGE = 2.6;
  private static final double TIMELINE_HEIGHT = 14;

  /** At the desk, a stage on which nothing has happened may be set this much smaller. */
  private static final double SQUEEZE = 0.7;

  private final Workspace workspace;
  private final StageCard stage;
  private final Em em = new Em();
  private final Button back;
  private final ObservableValue<Boolean> isAtTheStart;
  private final ReadOnlyBooleanWrapper showsTheForm = new ReadOnlyBooleanWrapper();
  private Region picture;
  private @Nullable Region form;

  AnswerSlot(Workspace workspace, StageCard stage, Words words) {
    this.workspace = workspace;
    this.stage = stage;
    picture = stage;
    back = words.on(new Button("", Icon.TO_START.node()), "question.back");
    back.setId("back-to-question");
    back.setOnAction(
        event -> {
          workspace.playback.say(null);
          workspace.playback.toStart();
        });
    isAtTheStart =
        Bindings.createBooleanBinding(
            () -> {
              Moment now = workspace.playback.moment().get();
              return (now == null || now.index() == 0)
                  && !workspace.playback.playing().get()
                  && workspace.stops.look().getValue() == null;
            },
            workspace.playback.moment(),
            workspace.playback.playing(),
            workspace.stops.look());
    isAtTheStart.subscribe((before, now) -> requestLayout());
    workspace.question.isOpen().subscribe((before, now) -> requestLayout());
    // What the stage needs depends on the run.
    workspace.run.status().subscribe((before, now) -> requestLayout());
    workspace.view.stageDetailProperty().subscribe((before, now) -> requestLayout());
    Styles.styled(this, "answer-slot").getChildren().addAll(em, back);
    SharedViews.yielding(this);
  }

  void show(Region newPicture, @Nullable Region newForm) {
    picture.setVisible(true);
    Optional.ofNullable(form).ifPresent(old -> old.setVisible(true));
    picture = newPicture;
    form = newForm;
    List<Node> wanted =
        form == null ? List.of(em, back, picture) : List.of(em, back, form, picture);
    getChildren().retainAll(wanted);
    for (int place = 0; place < wanted.size(); place++) {
      if (!getChildren().contains(wanted.get(place))) {
        getChildren().add(place, wanted.get(place));
      }
    }
    requestLayout();
  }

  Region picture() {
    return picture;
  }

  /** Absent while it has given its room to the picture. */
  Optional<Region> shownForm() {
    return Optional.ofNullable(form).filter(Region::isVisible);
  }

  ObservableValue<Boolean> showsTheForm() {
    return showsTheForm.getReadOnlyProperty();
  }

  /** What the goals take from the picture. */
  double heightOfGoals(double width) {
    return form instanceof GoalsView goals ? goals.prefHeight(width) + em.times(GAP) : 0;
  }

  @Override
  protected void layoutChildren() {
    double width = getWidth();
    double height = getHeight();
    double gap = snapSpaceY(em.times(GAP));
    boolean isProjected = workspace.view.projectingProperty().get();
    double ofForm = form == null ? 0 : snapSizeY(form.prefHeight(width));
    if (form instanceof GoalsView) {
      ofForm = Math.min(ofForm, height);
    } else if (form != null && height - ofForm - gap < leastOfPicture(width, isProjected)) {
      ofForm = isAtTheStart.getValue() ? height : 0;
    }
    if (form != null) {
      form.setVisible(ofForm > 0);
      if (ofForm > 0) {
        form.resizeRelocate(0, 0, width, ofForm);
      }
    }
    back.setVisible(
        form != null && ofForm == 0 && !isProjected && workspace.question.isOpen().getValue());
    double above = back.isVisible() ? snapSizeY(back.prefHeight(width)) : ofForm;
    back.resizeRelocate(0, 0, width, back.prefHeight(width));
    picture.setVisible(above < height);
    double top = above > 0 && picture.isVisible() ? above + gap : 0;
    picture.resizeRelocate(0, top, width, Math.max(0, height - top));
    showsTheForm.set(ofForm > 0);
  }

  private double leastOfPicture(double width, boolean isProjected) {
    if (!picture.equals(stage)) {
      return em.times(TIMELINE_HEIGHT);
    }
    double least = stage.view().leastHeight(width - em.times(2 * GAP));
    return isProjected
        ? least + em.times(2 * GAP)
        : (isAtTheStart.getValue() ? SQUEEZE : 1) * least + em.times(AROUND_THE_STAGE);
  }
}
