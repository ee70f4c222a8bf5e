package dev.looplanes.ui.requests;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A field for each request or reply. Enter, or leaving the field, takes an edit. */
final class TrafficLines extends ScrollPane {
  private final VBox rows = Styles.styled(new VBox(), "traffic-rows");
  private final List<TextField> fields = new ArrayList<>();
  private final TrafficList list;
  private final String nameKey;
  private final Node next;
  private final Words words;

  /** The focus goes to the given node when a row that has it is withdrawn. */
  TrafficLines(TrafficList list, String nameKey, Node next, Words words) {
    this.list = list;
    this.nameKey = nameKey;
    this.next = next;
    this.words = words;
    Styles.styled(this, "traffic-lines").setContent(rows);
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setMinViewportHeight(0);
    list.lines().subscribe(this::show);
  }

  /** Rows are kept, so that an edit does not take the focus from under the keyboard. */
  private void show(List<String> lines) {
    while (fields.size() > lines.size()) {
      fields.remove(fields.size() - 1);
      rows.getChildren().remove(fields.size());
    }
    while (fields.size() < lines.size()) {
      addRow(fields.size());
    }
    for (int i = 0; i < lines.size(); i++) {
      if (!fields.get(i).getText().equals(lines.get(i))) {
        fields.get(i).setText(lines.get(i));
      }
    }
    Styles.setShown(this, !lines.isEmpty());
  }

  private void addRow(int index) {
    TextField field = new TextField();
    field.accessibleTextProperty().bind(words.live(nameKey, index + 1));
    Runnable commit =
        () -> {
          if (fields.contains(field)) {
            list.replace(index, field.getText());
          }
        };
    field.setOnAction(event -> commit.run());
    field
        .focusedProperty()
        .subscribe(
            (before, focused) -> {
              if (!focused) {
                commit.run();
              }
            });
    Button withdraw = Styles.rigid(words.on(new Button(), "options.signals.withdraw"));
    withdraw.accessibleHelpProperty().bind(field.textProperty());
    withdraw.setOnAction(
        event -> {
          next.requestFocus();
          list.replace(index, "");
        });
    HBox.setHgrow(field, Priority.ALWAYS);
    fields.add(field);
    rows.getChildren().add(Styles.styled(new HBox(field, withdraw), "traffic-row"));
  }
}
