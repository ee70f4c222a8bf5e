package dev.looplanes.ui.compare;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.narration.Contrast;
import dev.looplanes.trace.Output;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** All that a comparison's first side prints, with the first difference picked out. */
final class SideOutput extends VBox {
  private static final int LONGEST_WRITE = 1500;
  private static final int LINES_OF_CONTEXT = 3;

  private final ListView<Output> list = new ListView<>();
  private final Words words;
  private int marked = -1;

  SideOutput(String side, ObservableValue<Comparison> comparison, Node chooser, Words words) {
    this.words = words;
    Label title = Styles.label("", "side-title");
    title.textProperty().bind(comparison.map(now -> new Contrast(words.narrator(), now).title()));
    Label empty = words.label("compare.noOutput", "placeholder");
    empty.visibleProperty().bind(comparison.map(now -> true).orElse(false));
    list.setPlaceholder(empty);
    list.setCellFactory(view -> new Line());
    list.accessibleTextProperty().bind(title.textProperty());
    setId("output-" + side);
    Styles.styled(this, "card", "console", "side-output")
        .getChildren()
        .addAll(Styles.styled(new HBox(title, Styles.spacer(), chooser), "card-header"), list);
    setVgrow(list, Priority.ALWAYS);
    HBox.setHgrow(this, Priority.ALWAYS);
    comparison.subscribe(this::show);
  }

  private void show(@Nullable Comparison comparison) {
    marked = comparison == null ? -1 : comparison.markedWrite().orElse(-1);
    list.setItems(
        FXCollections.observableList(
            comparison == null ? List.of() : comparison.first().trace().outputs()));
    list.refresh();
    // Later, since a list that has no size yet cannot tell how far that is.
    Platform.runLater(() -> list.scrollTo(Math.max(0, marked - LINES_OF_CONTEXT)));
  }

  private final class Line extends ListCell<Output> {
    private final Label text = Styles.label("", "printed");
    private final Label tag = Styles.rigid(Styles.label("", "tag"));
    private final HBox content = Styles.styled(new HBox(text, Styles.spacer(), tag), "console-row");

    Line() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Output output, boolean empty) {
      super.updateItem(output, empty);
      setGraphic(output == null ? null : content);
      Styles.setState(this, "differs", output != null && getIndex() == marked);
      if (output != null) {
        String all = output.display().stripTrailing();
        text.setText(
            all.length() <= LONGEST_WRITE
                ? all
                : all.substring(0, LONGEST_WRITE)
                    + "\n"
                    + words.get("console.omitted", all.length() - LONGEST_WRITE));
        tag.setText(words.narrator().laneTag(output.lane()));
        Styles.inLane(this, output.lane());
        Styles.setState(this, output.channel());

        setAccessibleText(text.getText());
      }
    }

    /** A cell does not ask its graphic how tall wrapped text is at the width that it has. */
    @Override
    protected double computePrefHeight(double width) {
      double inner =
          (width < 0 ? list.getWidth() : width) - snappedLeftInset() - snappedRightInset();
      return getItem() == null
          ? super.computePrefHeight(width)
          : snappedTopInset() + content.prefHeight(inner) + snappedBottomInset();
    }
  }
}
