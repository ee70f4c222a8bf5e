package dev.looplanes.ui.races;

import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Flyout;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * Says whether the order is fixed. A click shows the assumption behind that, and the orders to pick
 * from.
 */
public final class VerdictView extends Button {
  private static final int LINES_OF_A_PREVIEW = 6;

  private final RacesViewModel races;
  private final Words words;

  public VerdictView(RacesViewModel races, Words words) {
    this.races = races;
    this.words = words;
    setId("verdict");
    Styles.rigid(Styles.styled(this, "verdict"));
    setGraphic(Icon.MORE.node());
    setContentDisplay(ContentDisplay.RIGHT);
    Commands.explain(this, words.live("races.explain"));
    setOnAction(event -> new Flyout(this, this::orders).toggle());
    textProperty()
        .bind(words.live(races.told(), found -> words.narrator().verdictOfRun(found.verdict())));
    races
        .told()
        .subscribe(
            found -> {
              setVisible(found != null);
              Styles.setState(this, "fixed", found != null && found.verdict().isFixed());
              Styles.setState(this, "steady", found != null && found.verdict().isSteady());
            });
  }

  private Region orders(Runnable close) {
    VBox list = Styles.styled(new VBox(), "orders");
    RacesViewModel.Found found = races.told().getValue();
    for (int i = 0;
        found != null && found.verdict().isRace() && i < found.outcomes().all().size();
        i++) {
      list.getChildren().add(order(found, i, close));
    }
    ScrollPane scrolling = Styles.styled(new ScrollPane(list), "orders-scroll");
    scrolling.setFitToWidth(true);
    Styles.setShown(scrolling, !list.getChildren().isEmpty());
    Label assumption = Styles.label(words.get("races.assumption"), "assumption");
    assumption.setMinHeight(USE_PREF_SIZE);
    Button toFork = new Button(words.get("races.toFork"), Icon.BRANCH.node());
    toFork.setId("to-fork");
    toFork.setOnAction(
        event -> {
          close.run();
          races.toNextFork();
        });
    Styles.setShown(toFork, scrolling.isVisible());
    Label grounds =
        Styles.label(found == null ? "" : words.narrator().grounds(found.verdict()), "grounds");
    grounds.setId("grounds");
    grounds.setMinHeight(USE_PREF_SIZE);
    Styles.setShown(grounds, !grounds.getText().isEmpty());
    return Styles.styled(new VBox(grounds, scrolling, toFork, assumption), "races");
  }

  private Button order(RacesViewModel.Found found, int index, Runnable close) {
    Outcomes.Outcome outcome = found.outcomes().all().get(index);
    String lines =
        outcome
            .console()
            .lines()
            .filter(found.varyingLines()::contains)
            .limit(LINES_OF_A_PREVIEW)
            .collect(Collectors.joining(" → "));
    Button button =
        Styles.styled(
            new Button(
                lines,
                Styles.rigid(
                    Styles.label(
                        words.narrator().outcomeHeading(index + 1, outcome.status()),
                        "order-name"))),
            "order");
    button.setId("order-" + (index + 1));
    button.setMnemonicParsing(false);
    button.setMaxWidth(Double.MAX_VALUE);
    Styles.setState(button, "playing", index == found.shown());
    if (index == found.shown()) {
      ((Label) button.getGraphic()).setGraphic(Icon.PLAY.node());
    }
    button.setOnAction(
        event -> {
          close.run();
          races.pick(index);
        });
    return button;
  }
}
