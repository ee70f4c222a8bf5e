package dev.looplanes.ui.console;

import dev.looplanes.analysis.why.Topic;
import dev.looplanes.scene.draw.NumberBadge;
import dev.looplanes.trace.Output;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.races.RacesViewModel;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** One row of output, tagged with the lane that printed it. */
final class ConsoleCell extends ListCell<ConsoleRows.Row> {
  private final ConsoleViewModel model;
  private final RacesViewModel races;
  private final Words words;
  private final Label varies = Styles.rigid(Styles.label("", "varies"));
  private final Label text = Styles.label("", "printed");
  private final Label number = Styles.rigid(Styles.label("", "printed-by"));
  private final Label tag = Styles.rigid(Styles.label("", "tag"));
  private final HBox content =
      Styles.styled(new HBox(text, Styles.spacer(), varies, number, tag), "console-row");

  ConsoleCell(ConsoleViewModel model, RacesViewModel races, Words words) {
    this.races = races;
    words.on(varies, "races.varies");
    Commands.explain(this, words.live("console.hint"));
    this.model = model;
    this.words = words;
    setPrefWidth(0);
    setOnMouseClicked(
        event ->
            Optional.ofNullable(getItem())
                .ifPresent(row -> model.choose(row, event.isShiftDown())));
    model
        .page()
        .when(sceneProperty().map(scene -> true).orElse(false))
        .subscribe(page -> markIfFresh());
  }

  @Override
  protected void updateItem(ConsoleRows.@Nullable Row row, boolean empty) {
    super.updateItem(row, empty);
    setGraphic(row == null ? null : content);
    if (row != null) {
      Output output = row.output();
      text.setText(row.omitted() > 0 ? words.get("console.omitted", row.omitted()) : row.text());
      tag.setText(words.narrator().laneTag(output.lane()));
      tag.setVisible(row.first());
      number.setText(
          new NumberBadge(output.number(), number.getFont().getSize()).text(words.narrator()));
      number.setVisible(row.first() && output.number() > 0);
      RacesViewModel.Found found = races.told().getValue();
      Styles.setShown(varies, found != null && found.varyingLines().contains(row.text()));
      Topic.OfLine pair = model.compared().getValue();
      Styles.setState(
          content,
          "compared",
          pair != null && (pair.index() == row.write() || pair.other() == row.write()));
      Styles.inLane(this, output.lane());
      Styles.setState(this, output.channel());

      setAccessibleText(text.getText());
    }
    markIfFresh();
  }

  private void markIfFresh() {
    ConsoleRows.Row row = getItem();
    Styles.setState(this, "fresh", row != null && row.output().step() == model.page().get().step());
  }
}
