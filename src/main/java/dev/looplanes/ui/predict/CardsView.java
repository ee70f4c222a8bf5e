package dev.looplanes.ui.predict;

import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.KeyUser;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The lines to put in order, by dragging, by their buttons or by key. */
public final class CardsView extends VBox implements KeyUser {
  private final PredictViewModel model;
  private final Words words;
  private final VBox cards = Styles.styled(new VBox(), "guess-cards");
  private final Label keys = Styles.label("", "card-note");
  private final Label note = Styles.label("", "card-note");
  private int selected;

  /** The cards, if each is one letter, which can then be typed in order. */
  private List<String> letters = List.of();

  private int typed;

  /** In a lesson, the way past the cards is to play on. */
  public CardsView(PredictViewModel model, Runnable playOn, Words words) {
    this.model = model;
    this.words = words;
    Button check = Styles.rigid(Styles.styled(words.on(new Button(), "predict.check"), "primary"));
    check.setId("check-guess");
    check.setOnAction(event -> model.check());
    check.disableProperty().bind(model.round().map(round -> !(round instanceof Round.Guessing)));
    Button close = Styles.rigid(new Button());
    close.setId("skip-guess");
    close
        .textProperty()
        .bind(
            words.live(
                model.openProperty(),
                open -> words.get(open ? "predict.giveUp" : "question.playOn")));
    close.setOnAction(
        event -> {
          if (model.openProperty().get()) {
            model.openProperty().set(false);
          } else {
            playOn.run();
          }
        });
    keys.setMinHeight(USE_PREF_SIZE);
    keys.setWrapText(true);

    HBox heading =
        new HBox(
            Styles.rigid(words.label("predict.question", "predict-heading")),
            Styles.spacer(),
            note);
    HBox footer = new HBox(keys, Styles.spacer(), close, check);
    Styles.styled(this, "card", "predict")
        .getChildren()
        .addAll(
            Styles.styled(heading, "predict-bar"),
            cards,
            Styles.styled(footer, "predict-bar", "predict-footer"));
    setVgrow(cards, Priority.ALWAYS);
    cards.setMinHeight(0);
    setId("cards");
    setFocusTraversable(true);
    addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
    cards.setOnMouseDragged(event -> model.moveSelectedTo(placeAt(event.getY())));
    model.round().subscribe(this::show);
    words.onSwitch(() -> show(model.round().getValue()));
  }

  private void show(Round round) {
    letters = lettersOf(round);
    typed = letters.isEmpty() ? 0 : typed;
    keys.setText(words.get(letters.isEmpty() ? "predict.keys" : "predict.letters"));
    if (!(round instanceof Round.Guessing guess)) {
      cards.getChildren().clear();
      note.setText(
          words.get(round instanceof Round.NothingToAsk ? "predict.tooFew" : "predict.waiting"));
      setAccessibleText(note.getText());
      return;
    }
    // The rows stay while their texts move, or a drag would lose the node that it began on.
    while (cards.getChildren().size() != guess.cards().size()) {
      int count = cards.getChildren().size();
      if (count > guess.cards().size()) {
        cards.getChildren().remove(count - 1);
      } else {
        cards.getChildren().add(new Card(count));
      }
    }
    selected = guess.selected();
    for (int place = 0; place < guess.cards().size(); place++) {
      ((Card) cards.getChildren().get(place)).show(guess.cards().get(place));
    }
    note.setText(
        guess.quiz().unasked() == 0 ? "" : words.get("predict.firstOnly", guess.cards().size()));
    setAccessibleText(
        words.get(
            "predict.selected",
            selected + 1,
            guess.cards().size(),
            guess.cards().get(selected).strip()));
  }

  private static List<String> lettersOf(Round round) {
    List<String> texts =
        round instanceof Round.Guessing guess
            ? guess.cards().stream().map(String::strip).toList()
            : List.of();
    return texts.stream().allMatch(text -> text.matches("[A-Z]")) ? texts : List.of();
  }

  /** A letter that has been typed already starts the order again. */
  private void place(String letter) {
    int later = letters.subList(Math.min(typed, letters.size()), letters.size()).indexOf(letter);
    int from = later < 0 ? letters.indexOf(letter) : typed + later;
    int to = later < 0 ? 0 : typed;
    model.select(from);
    model.moveSelectedTo(to);
    typed = to + 1;
  }

  private int placeAt(double y) {
    return (int)
        cards.getChildren().stream().skip(1).filter(card -> card.getLayoutY() <= y).count();
  }

  @Override
  public boolean uses(KeyCode key) {
    return key == KeyCode.ENTER || key == KeyCode.BACK_SPACE || usesWithShift(key);
  }

  @Override
  public boolean usesWithShift(KeyCode key) {
    return key == KeyCode.UP || key == KeyCode.DOWN || letters.contains(key.getName());
  }

  private void pressed(KeyEvent event) {
    KeyCode key = event.getCode();
    if (key == KeyCode.UP || key == KeyCode.DOWN) {
      int place = selected + (key == KeyCode.UP ? -1 : 1);
      if (event.isShiftDown()) {
        model.moveSelectedTo(place);
      } else {
        model.select(place);
      }
    } else if (letters.contains(key.getName())) {
      place(key.getName());
    } else if (key == KeyCode.BACK_SPACE) {
      typed = Math.max(0, typed - 1);
      model.select(typed);
    } else if (key.isDigitKey()) {
      Digits.indexOf(event).ifPresent(model::moveSelectedTo);
    } else if (key == KeyCode.ENTER) {
      model.check();
    } else {
      return;
    }
    event.consume();
  }

  private final class Card extends HBox {
    private final int place;
    private final Label text = Styles.label("", "printed");

    Card(int place) {
      this.place = place;
      Styles.styled(this, "guess-card")
          .getChildren()
          .addAll(
              Styles.rigid(Styles.label(String.valueOf(place + 1), "guess-place")),
              text,
              Styles.spacer(),
              mover(-1, "up", "predict.earlier"),
              mover(1, "down", "predict.later"));
      VBox.setVgrow(this, Priority.SOMETIMES);
      setOnMousePressed(event -> take());
    }

    private void take() {
      CardsView.this.requestFocus();
      model.select(place);
    }

    private Button mover(int direction, String style, String name) {
      Button button =
          Styles.rigid(Styles.styled(new Button("", Icon.FORWARD.node()), "icon-only", style));
      button.accessibleTextProperty().bind(words.live(name));
      button.setFocusTraversable(false);
      button.setOnAction(
          event -> {
            take();
            model.moveSelectedTo(place + direction);
          });
      return button;
    }

    void show(String card) {
      text.setText(card.strip().replaceAll("\\s*\\n\\s*", " "));
      Styles.setState(this, "selected", place == selected);
    }
  }
}
