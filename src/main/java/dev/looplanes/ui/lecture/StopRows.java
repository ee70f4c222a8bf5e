package dev.looplanes.ui.lecture;

import dev.looplanes.lessons.LessonWriter;
import dev.looplanes.lessons.Look;
import dev.looplanes.scene.stage.state.Zone;
import dev.looplanes.ui.common.Choosers;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.Comparator;
import java.util.OptionalInt;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The part of the lesson's form that lists its stops, in the order in which the run meets them. */
final class StopRows extends VBox {
  /** The id of the caption of a stop that has just been marked. */
  static final String MARKED = "marked-caption";

  private record Row(LessonWriter.StopEntry stop, OptionalInt step) {}

  private final LessonEditor editor;
  private final LessonEditor.Revision revision;
  private final Words words;

  StopRows(LessonEditor editor, LessonEditor.Revision revision, Words words) {
    this.editor = editor;
    this.revision = revision;
    this.words = words;
    Styles.styled(this, "form-section")
        .getChildren()
        .addAll(
            FormParts.caption(words.get("lecture.stops")),
            FormParts.note(words.get("lecture.howToMark")));
    revision.writer().stops().stream()
        .filter(
            stop ->
                stop.equals(revision.marked())
                    || revision.writer().stops().indexOf(stop) < StopsViewModel.MOST)
        .map(stop -> new Row(stop, editor.stepOf(stop)))
        .sorted(Comparator.comparingInt(row -> row.step.orElse(Integer.MAX_VALUE)))
        .forEach(this::add);
  }

  private void add(Row row) {
    LessonWriter.StopEntry stop = row.stop;
    Label step =
        Styles.rigid(
            Styles.label(
                row.step.isPresent()
                    ? words.get("lecture.step", row.step.getAsInt() + 1)
                    : words.get("lecture.unreached"),
                "form-step"));
    ObjectProperty<Look> look = new SimpleObjectProperty<>(stop.look());
    look.subscribe((before, now) -> stop.setLook(now));
    MenuButton looks =
        Choosers.menu(
            look,
            editor.looks(),
            one -> words.get("lecture.look", nameOf(one)),
            this::nameOf,
            words);
    TextArea caption =
        FormParts.area(words.get("lecture.caption"), stop.caption(), 2, stop::setCaption);
    caption.setPromptText(words.get("lecture.caption"));
    caption.setId(stop.equals(revision.marked()) ? MARKED : null);
    HBox head =
        Styles.styled(
            new HBox(step, Styles.label(stop.cueText(), "form-cue"), Styles.spacer(), looks),
            "form-head");
    VBox whole = Styles.styled(new VBox(head, caption), "form-stop");
    head.getChildren()
        .add(
            FormParts.remover(
                words.get("lecture.remove"),
                () -> {
                  revision.writer().remove(stop);
                  requestFocus();
                  getChildren().remove(whole);
                }));
    getChildren().add(whole);
  }

  private String nameOf(Look look) {
    if (look instanceof Look.AtLane at) {
      return nameOf(Zone.of(at.lane()));
    }
    return switch ((Look.Area) look) {
      case NOWHERE -> words.get("lecture.nowhere");
      case CODE -> words.get("lecture.code");
      case CONSOLE -> words.get("lecture.console");
      case TIMELINE -> words.get("lecture.timeline");
      case LOOP -> words.get("lecture.loop");
      case STACK -> nameOf(Zone.STACK);
      case PROMISES -> nameOf(Zone.PROMISES);
      case POOL -> nameOf(Zone.POOL);
      case HANDLES -> nameOf(Zone.HANDLES);
      case MACROTASKS -> nameOf(Zone.MACROTASKS);
      case OUTSIDE -> nameOf(Zone.OUTSIDE);
    };
  }

  private String nameOf(Zone zone) {
    return zone.title(words.narrator().phrases());
  }
}
