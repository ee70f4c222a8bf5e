package dev.looplanes.ui.files;

import dev.looplanes.ui.common.Scrim;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Asks what to do with unsaved work. */
final class UnsavedQuestion extends Scrim {
  private final Button save;
  private boolean answered;

  UnsavedQuestion(String title, Words words) {
    save = button(words.get("unsaved.save"), Dialogs.Choice.SAVE);
    save.setDefaultButton(true);
    Button cancel = button(words.get("unsaved.cancel"), Dialogs.Choice.CANCEL);
    cancel.setCancelButton(true);
    Button discard = button(words.get("unsaved.discard"), Dialogs.Choice.DISCARD);
    Label question = Styles.label(words.get("unsaved.question", title), "question-title");
    HBox answers = Styles.styled(new HBox(discard, Styles.spacer(), cancel, save), "answers");
    VBox card = new VBox(question, new Label(words.get("unsaved.detail")), answers);
    card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    getChildren().add(Styles.styled(card, "card", "question"));
  }

  /** Returns once it is answered. Closing the window cancels, as does a question already open. */
  Dialogs.Choice askIn(Stage stage) {
    if (stage.getScene().getRoot().getChildrenUnmodifiable().stream()
        .anyMatch(UnsavedQuestion.class::isInstance)) {
      return Dialogs.Choice.CANCEL;
    }

    EventHandler<WindowEvent> closing = event -> answer(Dialogs.Choice.CANCEL);
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, closing);
    Runnable uncover = cover(stage.getScene());
    save.requestFocus();

    Dialogs.Choice choice = (Dialogs.Choice) Platform.enterNestedEventLoop(this);

    uncover.run();
    stage.removeEventHandler(WindowEvent.WINDOW_HIDING, closing);

    return choice;
  }

  private Button button(String text, Dialogs.Choice choice) {
    Button button = new Button(text);
    button.setId("answer-" + Styles.nameOf(choice));
    button.setOnAction(event -> answer(choice));
    return button;
  }

  private void answer(Dialogs.Choice choice) {
    if (!answered) {
      answered = true;
      Platform.exitNestedEventLoop(this, choice);
    }
  }
}
