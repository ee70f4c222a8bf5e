package dev.looplanes.ui.panel;

import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The panel that is showing, under its title. */
public final class PanelCard extends VBox {
  public PanelCard(PanelViewModel model, Words words) {
    Label title = Styles.label("", "card-title");
    title.textProperty().bind(model.shown().flatMap(Panel::title));
    Button close = Styles.rigid(Styles.styled(new Button("", Icon.WRONG.node()), "icon-only"));
    close.setId("close-panel");
    close.accessibleTextProperty().bind(words.live("panel.close"));
    Commands.explain(close, words.live("panel.close"));
    close.setOnAction(event -> model.close());
    HBox header = Styles.styled(new HBox(title, Styles.spacer(), close), "card-header");
    Styles.styled(this, "card", "panel").setId("panel");
    model
        .shown()
        .subscribe(
            panel -> {
              getChildren().setAll(header);
              if (panel != null) {
                panel.content().setMinSize(0, 0);
                setVgrow(panel.content(), Priority.ALWAYS);
                getChildren().add(panel.content());
                // The window may have asked for the focus before the content was here to take it.
                panel.content().requestFocus();
              }
            });
  }
}
