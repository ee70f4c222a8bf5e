package dev.looplanes.ui.files;

import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/**
 * Asks what to do with unsaved work. It lies over the window's content, because on Linux a modal
 * dialog takes its owner out of the maximised state.
 */
final class UnsavedQuestion extends StackPane {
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
    Styles.styled(this, "scrim").getChildren().add(Styles.styled(card, "card", "question"));
  }

  /** Returns once it is answered. Closing the window cancels, as does a question already open. */
  Dialogs.Choice askIn(Stage stage) {
    Pane root = (Pane) stage.getScene().getRoot();
    List<Node> beneath = List.copyOf(root.getChildren());
    if (beneath.stream().anyMatch(UnsavedQuestion.class::isInstance)) {
      return Dialogs.Choice.CANCEL;
    }
    Node focused = stage.getScene().getFocusOwner();
    EventHandler<WindowEvent> closing = event -> answer(Dialogs.Choice.CANCEL);
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, closing);
    beneath.forEach(node -> node.setDisable(true));
    root.getChildren().add(this);
    save.requestFocus();

    Dialogs.Choice choice = (Dialogs.Choice) Platform.enterNestedEventLoop(this);

    root.getChildren().remove(this);
    beneath.forEach(node -> node.setDisable(false));
    stage.removeEventHandler(WindowEvent.WINDOW_HIDING, closing);
    if (focused != null) {
      focused.requestFocus();
    }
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
