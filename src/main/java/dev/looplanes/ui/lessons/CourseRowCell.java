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
      String count = words.get("lessons.count", heading.done(), heading.total());
      show(
          heading.name(),
          "chapter",
          Styles.label(heading.name(), "chapter-name"),
          Styles.spacer(),
          Styles.rigid(Styles.label(count, "card-note")));
    } else if (row instanceof CourseRow.Entry entry) {
      String title = entry.lesson().title().plainIn(words.locale());
      Node tick = Icon.TICK.node();
      tick.setVisible(entry.done());
      show(
          entry.done() ? words.get("lessons.doneTitle", title) : title,
          "entry",
          Styles.label(String.valueOf(entry.number()), "entry-number"),
          Styles.label(title, "entry-title"),
          Styles.spacer(),
          tick);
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
