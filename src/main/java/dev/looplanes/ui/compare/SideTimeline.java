package dev.looplanes.ui.compare;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.analysis.Moment;
import dev.looplanes.narration.Contrast;
import dev.looplanes.narration.Narrator;
import dev.looplanes.scene.draw.Palette;
import dev.looplanes.scene.timeline.Mark;
import dev.looplanes.trace.Verdict;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.timeline.StripView;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The timeline of a comparison's first side, under its name and its verdict. */
final class SideTimeline extends VBox implements AutoCloseable {
  private final StripView strip;

  SideTimeline(
      ObservableValue<Comparison> comparison,
      Words words,
      FxFonts fonts,
      ObservableValue<Palette> theme) {
    strip =
        new StripView(
            comparison.map(
                now ->
                    new Moment(
                        now.first().trace(), now.markedSteps().stream().findFirst().orElse(0))),
            comparison.map(now -> Mark.of(now, words.narrator())).orElse(Mark.NONE),
            words,
            fonts,
            theme);
    Label title = Styles.label("", "side-title");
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
            settings.setText(contrast.sharedSettings());
            verdict.setText(known == null ? "" : narrator.verdictOfRun(known));
            Styles.setState(verdict, "fixed", known != null && known.isFixed());
          }
        });
    Styles.styled(this, "card", "side-timeline")
        .getChildren()
        .addAll(
            Styles.styled(new HBox(title, settings, Styles.spacer(), verdict), "card-header"),
            strip);
    setVgrow(strip, Priority.ALWAYS);
    setVgrow(this, Priority.ALWAYS);
  }

  @Override
  public void close() {
    strip.close();
  }
}
