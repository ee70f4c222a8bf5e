package dev.looplanes.ui.lecture;

import dev.looplanes.lessons.LessonWriter;
import dev.looplanes.lessons.LessonWriter.Marking;
import dev.looplanes.ui.common.Choosers;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The part of the lesson's form that says how its question is answered. */
final class ExerciseRows extends VBox {
  private final LessonWriter writer;
  private final Words words;
  private final ObjectProperty<Marking> marking;
  private final MenuButton kind;
  private final VBox rows = Styles.styled(new VBox(), "form-rows");

  ExerciseRows(LessonWriter writer, Words words) {
    this.writer = writer;
    this.words = words;
    marking = new SimpleObjectProperty<>(writer.marking());
    Function<Marking, String> name = one -> words.get(keyOf(one));
    kind = Choosers.menu(marking, List.of(Marking.values()), name, name, words);
    kind.setId("lesson-marking");
    marking.subscribe(this::choose);
    Styles.styled(this, "form-section")
        .getChildren()
        .addAll(FormParts.caption(words.get("lecture.marking")), kind, rows);
  }

  private static String keyOf(Marking marking) {
    return switch (marking) {
      case NONE -> "lecture.unmarked";
      case ORDER -> "lecture.order";
      case CHOICES -> "lecture.choices";
      case GOALS -> "lecture.goals";
    };
  }

  private void choose(Marking chosen) {
    writer.setMarking(chosen);
    if (chosen == Marking.CHOICES && writer.choices().isEmpty()) {
      writer.addChoice(true);
      writer.addChoice(false);
    } else if (chosen == Marking.GOALS && writer.goals().isEmpty()) {
      writer.addGoal();
    }
    rows.getChildren().clear();
    if (chosen == Marking.CHOICES) {
      writer.choices().forEach(choice -> rows.getChildren().add(rowOf(choice)));
      rows.getChildren()
          .add(
              FormParts.button(
                  "add-choice",
                  words.get("lecture.addChoice"),
                  () -> add(rowOf(writer.addChoice(false)))));
    } else if (chosen == Marking.GOALS) {
      rows.getChildren().add(FormParts.note(words.get("lecture.goalForms")));
      writer.goals().forEach(goal -> rows.getChildren().add(rowOf(goal)));
      rows.getChildren()
          .add(
              FormParts.button(
                  "add-goal", words.get("lecture.addGoal"), () -> add(rowOf(writer.addGoal()))));
    }
  }

  /** Above the button that adds it. */
  private void add(Node row) {
    rows.getChildren().add(rows.getChildren().size() - 1, row);
    row.lookup(".text-area").requestFocus();
  }

  private Node rowOf(LessonWriter.ChoiceEntry choice) {
    CheckBox right = Styles.rigid(new CheckBox(words.get("lecture.right")));
    right.setSelected(choice.isRight());
    right.selectedProperty().subscribe((before, now) -> choice.setRight(now));
    VBox texts =
        Styles.styled(
            new VBox(
                prompted("lecture.choice", choice.words(), 1, choice::setWords),
                prompted("lecture.because", choice.reason(), 2, choice::setReason)),
            "form-texts");
    HBox.setHgrow(texts, Priority.ALWAYS);
    return removable(choice, right, texts);
  }

  private Node rowOf(LessonWriter.GoalEntry goal) {
    return removable(goal, prompted("lecture.goal", goal.text(), 1, goal::setText));
  }

  private TextArea prompted(String key, String text, int fewestRows, Consumer<String> typed) {
    TextArea area = FormParts.area(words.get(key), text, fewestRows, typed);
    area.setPromptText(words.get(key));
    return area;
  }

  private Node removable(LessonWriter.Entry entry, Node... parts) {
    HBox row = Styles.styled(new HBox(parts), "form-row");
    row.getChildren()
        .add(
            FormParts.remover(
                words.get("lecture.remove"),
                () -> {
                  writer.remove(entry);
                  kind.requestFocus();
                  rows.getChildren().remove(row);
                }));
    return row;
  }
}
