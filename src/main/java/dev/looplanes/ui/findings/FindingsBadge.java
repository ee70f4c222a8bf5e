package dev.looplanes.ui.findings;

import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.panel.PanelViewModel;
import javafx.scene.control.Button;

/** Says how many findings a run has, and opens their list. */
public final class FindingsBadge extends Button {
  public FindingsBadge(
      FindingsViewModel model, PanelViewModel panels, Commands commands, Words words) {
    Styles.setShown(this, false);
  }
}
