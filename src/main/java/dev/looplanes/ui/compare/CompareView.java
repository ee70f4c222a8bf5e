package dev.looplanes.ui.compare;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.narration.Sentence;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.ui.common.FittedText;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The three parts that take the place of the lanes, the reason and the timeline. */
public final class CompareView implements AutoCloseable {
  private final VBox outputs;
  private final HBox difference;
  private final VBox timelines;
  private final List<SideTimeline> sides;

  public CompareView(
      CompareViewModel model, Words words, FxFonts fonts, ObservableValue<Palette> theme) {
    ObservableValue<Comparison> forwards = model.result().map(CompareViewModel.Result::comparison);
    ObservableValue<Comparison> backwards = forwards.map(Comparison::reversed);
    HBox pair =
        Styles.styled(
            new HBox(
                new SideOutput(
                    "first", forwards, new SideChooser("first", model, model.first, words), words),
                new SideOutput(
                    "second",
                    backwards,
                    new SideChooser("second", model, model.second, words),
                    words)),
            "compared-pair");
    VBox.setVgrow(pair, Priority.ALWAYS);
    outputs = Styles.styled(new VBox(axes(model, words), pair), "compared-outputs");
    difference = difference(model, words);
    sides =
        List.of(
            new SideTimeline(forwards, model.timelineAxisProperty(), words, fonts, theme),
            new SideTimeline(backwards, model.timelineAxisProperty(), words, fonts, theme));
    sides.get(0).addAxisSwitch();
    timelines = Styles.styled(new VBox(), "compared-timelines");
    timelines.getChildren().addAll(sides);
  }

  public Region outputs() {
    return outputs;
  }

  public Region difference() {
    return difference;
  }

  public Region timelines() {
    return timelines;
  }

  private static HBox axes(CompareViewModel model, Words words) {
    SegmentedButton axes = Styles.rigid(new SegmentedButton());
    // In a group, an arrow key would select a button without choosing its axis.
    axes.setToggleGroup(null);
    for (CompareBy axis : CompareBy.values()) {
      ToggleButton button = words.on(new ToggleButton(), Words.key("compare.axis", axis));
      button.setId("compare-" + Styles.nameOf(axis));
      model.axis().subscribe(chosen -> button.setSelected(chosen == axis));
      button.setOnAction(
          event -> {
            model.compareBy(axis);
            button.setSelected(true);
          });
      axes.getButtons().add(button);
    }
    Button close = Styles.rigid(words.on(new Button(), "compare.close"));
    close.setId("compare-close");
    close.setOnAction(event -> model.toggle());
    return Styles.styled(new HBox(axes, Styles.spacer(), close), "compare-axes");
  }

  private static HBox difference(CompareViewModel model, Words words) {
    Label lead = Styles.rigid(Styles.label("", "difference-lead"));
    SentenceView sentence = new SentenceView();
    FittedText fitted = new FittedText(sentence);
    HBox.setHgrow(fitted, Priority.ALWAYS);
    HBox bar = Styles.styled(new HBox(lead, fitted), "card", "playback", "difference");
    bar.setId("difference");
    lead.textProperty()
        .bind(
            words
                .live("compare.working")
                .flatMap(
                    working -> model.result().map(CompareViewModel.Result::lead).orElse(working)));
    model
        .result()
        .subscribe(
            result -> {
              sentence.show(result == null ? Sentence.plain("") : result.sentence());
              Styles.setState(bar, "differs", result != null && result.comparison().differs());
            });
    return bar;
  }

  @Override
  public void close() {
    sides.forEach(SideTimeline::close);
  }
}
