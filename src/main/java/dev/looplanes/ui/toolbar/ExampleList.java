package dev.looplanes.ui.toolbar;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.common.Styles;
import java.util.List;
import java.util.function.Consumer;
import javafx.collections.FXCollections;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The examples, to pick from with a click or with Enter. */
final class ExampleList extends ListView<Lesson> {
  private final Consumer<Lesson> open;
  private final Runnable close;

  ExampleList(List<Lesson> lessons, Consumer<Lesson> open, Runnable close) {
    super(FXCollections.observableArrayList(lessons));
    this.open = open;
    this.close = close;
    Styles.styled(this, "examples").setCellFactory(list -> new Entry());
    getSelectionModel().selectFirst();
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            pick(getSelectionModel().getSelectedItem());
          } else if (event.getCode() == KeyCode.ESCAPE) {
            close.run();
          }
        });
  }

  private void pick(@Nullable Lesson lesson) {
    if (lesson != null) {
      close.run();
      open.accept(lesson);
    }
  }

  private final class Entry extends ListCell<Lesson> {
    Entry() {
      setPrefWidth(0);
      setOnMouseClicked(event -> pick(getItem()));
    }

    @Override
    protected void updateItem(@Nullable Lesson lesson, boolean empty) {
      super.updateItem(lesson, empty);
      setGraphic(lesson == null ? null : describe(lesson));
      setAccessibleText(lesson == null ? null : lesson.title());
    }

    private HBox describe(Lesson lesson) {
      return Styles.styled(
          new HBox(
              Styles.label(String.valueOf(getIndex() + 1), "example-number"),
              new VBox(
                  Styles.label(lesson.title(), "example-title"),
                  Styles.label(lesson.summary(), "example-summary"))),
          "example");
    }
  }
}
