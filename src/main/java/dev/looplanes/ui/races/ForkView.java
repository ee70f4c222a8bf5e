package dev.looplanes.ui.races;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.FittedText;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Stands in for a step's reason where orders part: why they do, and the way to the other. */
public final class ForkView extends HBox {
  public ForkView(RacesViewModel races, Commands commands) {
    commands.on(Command.BRANCH, races::branch);
    Label lead = Styles.rigid(Styles.label("", "fork-lead"));
    Button branch = Styles.styled(commands.button(Command.BRANCH, Icon.BRANCH), "branch");
    SentenceView sentence = new SentenceView();
    FittedText fitted = new FittedText(sentence);
    setHgrow(fitted, Priority.ALWAYS);
    setId("fork");
    Styles.styled(this, "reason", "fork")
        .getChildren()
        .addAll(Styles.rigid(Styles.styled(new VBox(lead, branch), "fork-heading")), fitted);
    races
        .forkHere()
        .subscribe(
            fork -> {
              if (fork != null) {
                lead.setText(fork.lead());
                sentence.show(fork.reason());
              }
            });
  }
}
