package dev.looplanes.ui.lessons;

import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Shows a row of the lesson browser. */
final class CourseRowCell extends ListCell<CourseRow> {
  private final Words words;

  CourseRowCell(Consumer<@Nullable CourseRow> pick, Words words) {
    this.words = words;
    setPrefWidth(0);
    setOnMouseClicked(event -> pick.accept(getItem()));
  }

  @Override
  protected void updateItem(@Nullable CourseRow row, boolean empty) {
    super.updateItem(row, empty);
    setMouseTransparent(!(row instanceof CourseRow.Entry));
    if (row instanceof CourseRow.Heading heading) {
      String count = heading.tally().in(words);
      show(
          heading.name() + ", " + count,
          "chapter",
          Styles.label(heading.name(), "chapter-name"),
          Styles.spacer(),
          Styles.rigid(Styles.label(count, "card-note")));
    } else if (row instanceof CourseRow.Entry entry) {
      String title = entry.lesson().title().plainIn(words.locale());
      String result = words.get(Words.key("lesson.result", entry.attainment()));
      Label mark = Styles.rigid(Styles.label(result, "card-note", "entry-result"));
      mark.setGraphic(entry.attainment().icon());
      mark.setVisible(entry.attainment() != Attainment.UNREAD);
      show(
          title + ", " + result,
          "entry",
          Styles.label(String.valueOf(entry.number()), "entry-number"),
          Styles.label(title, "entry-title"),
          Styles.spacer(),
          mark);
    } else if (row instanceof CourseRow.Trouble trouble) {
      Label message = Styles.label(trouble.message(), "mistake");
      message.prefWidthProperty().bind(getListView().widthProperty().multiply(0.85));
      show(trouble.message(), "trouble", Icon.ALERT.node(), message);
    } else {
      setGraphic(null);
      setAccessibleText(null);
    }
  }

  private void show(String spoken, String style, Node... parts) {
    setAccessibleText(spoken);
    setGraphic(Styles.styled(new HBox(parts), style));
  }
}
