package dev.looplanes.ui.files;

import dev.looplanes.ui.common.Scrim;
import dev.looplanes.ui.common.Styles;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** A question with a button for each answer, in the order in which they are offered. */
final class QuestionDialog<A extends Enum<A>> extends Scrim {
  private final HBox buttons = Styles.styled(new HBox(), "answers");
  private final A cancel;
  private final A preferred;
  private final VBox card;
  private @Nullable Node focused;
  private @Nullable A answer;

  /** Esc gives the cancelling answer, and Enter the preferred one. */
  QuestionDialog(String question, String detail, A cancel, A preferred) {
    this.cancel = cancel;
    this.preferred = preferred;
    card = new VBox(Styles.label(question, "question-title"), new Label(detail), buttons);
    card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    getChildren().add(Styles.styled(card, "card", "question"));
  }

  QuestionDialog<A> offer(A offered, String text) {
    Button button = Styles.rigid(new Button(text));
    button.setId("answer-" + Styles.nameOf(offered));
    button.setOnAction(event -> answer(offered));
    button.setCancelButton(offered == cancel);
    button.setDefaultButton(offered == preferred);
    focused = offered == preferred ? button : focused;
    buttons.getChildren().add(button);
    return this;
  }

  /** Adds a field, after the answers. While it has a fault, the preferred one cannot be given. */
  QuestionDialog<A> with(TextField field, ObservableValue<String> fault) {
    Label explained = Styles.label("", "question-fault");
    explained.textProperty().bind(fault);
    // An empty field is no mistake yet.
    explained.visibleProperty().bind(field.textProperty().isNotEmpty());
    field.accessibleHelpProperty().bind(fault);
    if (focused != null) {
      focused.disableProperty().bind(explained.textProperty().isNotEmpty());
    }
    card.getChildren().addAll(card.getChildren().indexOf(buttons), List.of(field, explained));
    focused = field;
    return this;
  }

  /** Sets the answers that lose work apart from the rest. */
  QuestionDialog<A> gap() {
    buttons.getChildren().add(Styles.spacer());
    return this;
  }

  /** Returns once it is answered. Closing the window cancels, as does a question already open. */
  A askIn(Stage stage) {
    if (stage.getScene().getRoot().getChildrenUnmodifiable().stream()
        .anyMatch(QuestionDialog.class::isInstance)) {
      return cancel;
    }
    EventHandler<WindowEvent> closing = event -> answer(cancel);
    stage.addEventHandler(WindowEvent.WINDOW_HIDING, closing);
    Runnable uncover = cover(stage.getScene());
    if (focused != null) {
      // A field drops the keys that come before it has its skin.
      applyCss();
      focused.requestFocus();
    }
    Platform.enterNestedEventLoop(this);
    uncover.run();
    stage.removeEventHandler(WindowEvent.WINDOW_HIDING, closing);
    return answer == null ? cancel : answer;
  }

  private void answer(A given) {
    if (answer == null) {
      answer = given;
      Platform.exitNestedEventLoop(this, given);
    }
  }
}
