package dev.looplanes.ui.ask;

import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.panel.PanelViewModel;

/** Opens the answers in the timeline's place. */
public final class WhyPanel {
  private WhyPanel() {}

  public static void offer(
      WhyViewModel model, PanelViewModel panels, Commands commands, Words words) {}
}
