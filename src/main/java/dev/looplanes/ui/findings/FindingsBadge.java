package dev.looplanes.ui.findings;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.panel.Panel;
import dev.looplanes.ui.panel.PanelViewModel;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;

/** Says how many findings a run has, and opens their list. */
public final class FindingsBadge extends Button {
  private @Nullable Panel panel;

  public FindingsBadge(
      FindingsViewModel model, PanelViewModel panels, Commands commands, Words words) {
    setId("findings");
    setGraphic(Icon.ALERT.node());
    Styles.rigid(Styles.styled(this, "findings-badge"));
    commands.explain(this, Command.FINDINGS);
    commands.on(
        Command.FINDINGS,
        () -> {
          if (panel == null) {
            panel =
                new Panel(
                    words.live("findings.title"), new FindingsList(model, panels::close, words));
          }
          panels.toggle(panel);
        });
    setOnAction(event -> commands.run(Command.FINDINGS));
    Runnable show =
        () -> {
          FindingsViewModel.Report report = model.report().get();
          int count = report == null ? 0 : report.rows().size();
          setText(String.valueOf(count));
          setAccessibleText(words.counted("findings.count", count));
          Styles.setShown(
              this, count > 0 && panels.isAllowed().getValue() && !model.isWithheld().getValue());
        };
    model.report().subscribe(report -> show.run());
    model.isWithheld().subscribe((before, now) -> show.run());
    panels.isAllowed().subscribe((before, now) -> show.run());
  }
}
