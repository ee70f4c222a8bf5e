package dev.looplanes.ui.ask;

import dev.looplanes.analysis.why.TimeSplit;
import dev.looplanes.narration.Phrases;
import dev.looplanes.narration.WhyAnswer;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** One sentence of an answer: a link to its step. */
final class WhyCell extends ListCell<WhyAnswer.Line> {
  private final Words words;
  private final Region dot = Styles.styled(new Region(), "why-dot");
  private final Label margin = Styles.label("", "why-margin");
  private final SentenceView sentence = new SentenceView();
  private final Label step = Styles.rigid(Styles.label("", "why-step"));
  private final HBox row = Styles.styled(new HBox(dot, margin, sentence, step), "why-row");

  WhyCell(WhyViewModel model, Words words) {
    this.words = words;
    HBox.setHgrow(sentence, Priority.ALWAYS);
    sentence.setPrefWidth(0);
    sentence.setMinWidth(0);
    setPrefWidth(0);
    setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(model::follow));
  }

  @Override
  protected void updateItem(WhyAnswer.@Nullable Line line, boolean empty) {
    super.updateItem(line, empty);
    setGraphic(line == null ? null : row);
    if (line != null) {
      sentence.show(line.sentence());
      margin.setText(line.margin());
      Styles.setShown(margin, !line.margin().isEmpty());
      step.setText(words.get("why.step", line.step() + 1));
      Styles.inLane(this, line.lane());
      Styles.setState(row, line.role());
      for (TimeSplit.Use use : TimeSplit.Use.values()) {
        Styles.setState(dot, Styles.nameOf(use), use == line.use());
      }
      setAccessibleText(Phrases.joined(line.margin(), line.sentence().text(), step.getText()));
    }
  }

  /** A cell does not tell its graphic how wide it may be, and the sentence has to wrap. */
  @Override
  protected double computePrefHeight(double width) {
    if (getItem() == null) {
      return super.computePrefHeight(width);
    }
    double room =
        (width > 0 ? width : getListView().getWidth()) - snappedLeftInset() - snappedRightInset();
    return snappedTopInset() + row.prefHeight(room) + snappedBottomInset();
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    row.resizeRelocate(
        snappedLeftInset(),
        snappedTopInset(),
        getWidth() - snappedLeftInset() - snappedRightInset(),
        getHeight() - snappedTopInset() - snappedBottomInset());
  }
}
