package dev.looplanes.ui.compare;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.timeline.Axis;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.timeline.AxisSwitch;
import dev.looplanes.ui.timeline.TimelinePane;
import dev.looplanes.ui.timeline.TimelineSource;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The timeline of a comparison's first side, under its name and its verdict. */
final class SideTimeline extends VBox implements AutoCloseable {
  private final ObjectProperty<Axis> axis;
  private final TimelinePane strip;
  private final HBox header;
  private final Words words;

  SideTimeline(
      ObservableValue<Comparison> comparison,
      ObjectProperty<Axis> axis,
      Words words,
      FxFonts fonts,
      ObservableValue<Palette> palette) {
    this.words = words;
    this.axis = axis;
    strip =
        new TimelinePane(
            new TimelineSource(
                comparison.map(
                    now ->
                        new Moment(
                            now.first().trace(), now.markedSteps().stream().findFirst().orElse(0))),
                comparison.map(now -> Mark.of(now, words.narrator())).orElse(Mark.NONE),
                words,
                fonts,
                palette),
            axis,
            comparison.map(now -> now.second().trace()));
    Label title = Styles.rigid(Styles.label("", "side-title"));
    Label settings = Styles.label("", "card-note");
    Label verdict = Styles.label("", "side-verdict");
    comparison.subscribe(
        now -> {
          getChildren().forEach(part -> part.setVisible(now != null));
          if (now != null) {
            Narrator narrator = words.narrator();
            Contrast contrast = new Contrast(narrator, now);
            Verdict known = now.first().verdict();
            title.setText(contrast.title());
            strip.setAccessibleText(words.get("compare.timeline", contrast.title()));
            settings.setText(
                now.edit() != null && now.sharesSettings() ? "" : contrast.otherSettings());
            verdict.setText(known == null ? "" : narrator.verdictOfRun(known));
            Styles.setState(verdict, "fixed", known != null && known.isFixed());
          }
        });
    header = Styles.styled(new HBox(title, settings, Styles.spacer(), verdict), "card-header");
    Styles.styled(this, "card", "side-timeline").getChildren().addAll(header, strip);
    setVgrow(strip, Priority.ALWAYS);
    setVgrow(this, Priority.ALWAYS);
  }

  /** Gives this side the switch between the axes, which both sides follow. */
  void addAxisSwitch() {
    HBox controls = Styles.styled(new HBox(), "timeline-controls");
    controls.getChildren().addAll(AxisSwitch.buttons(axis, words));
    header.getChildren().add(controls);
  }

  @Override
  public void close() {
    strip.close();
  }
}
