package dev.looplanes.ui.ask;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.panel.Panel;
import dev.looplanes.ui.panel.PanelViewModel;
import org.jspecify.annotations.Nullable;

/** Opens the answers in the timeline's place. The view is built when it is first wanted. */
public final class WhyPanel {
  private final WhyViewModel model;
  private final PanelViewModel panels;
  private final Words words;
  private @Nullable Panel panel;

  private WhyPanel(WhyViewModel model, PanelViewModel panels, Words words) {
    this.model = model;
    this.panels = panels;
    this.words = words;
  }

  public static void offer(
      WhyViewModel model, PanelViewModel panels, Commands commands, Words words) {
    WhyPanel opener = new WhyPanel(model, panels, words);
    commands.on(
        Command.WHY,
        () -> {
          model.toggle();
          opener.focus();
        });
    model.openProperty().subscribe(isOpen -> opener.follow());
    model.page().subscribe(page -> opener.follow());
    panels
        .shown()
        .subscribe(
            (before, shown) -> {
              if (before != null && before.equals(opener.panel)) {
                model.openProperty().set(false);
              }
            });
  }

  private void follow() {
    if (!model.openProperty().get()) {
      if (isShown()) {
        panels.close();
      }
    } else if (!panels.isAllowed().getValue()) {
      model.openProperty().set(false);
    } else if (model.page().get() != null) {
      if (panel == null) {
        panel =
            new Panel(
                model.page().map(WhyViewModel.Page::title).orElse(""), new WhyView(model, words));
      }
      if (!isShown()) {
        panels.show(panel);
      }
    }
  }

  private boolean isShown() {
    return panel != null && panel.equals(panels.shown().get());
  }

  private void focus() {
    if (panel != null && isShown()) {
      panel.content().requestFocus();
    }
  }
}
