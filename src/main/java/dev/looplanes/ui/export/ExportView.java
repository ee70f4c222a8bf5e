package dev.looplanes.ui.export;

import dev.looplanes.ui.common.BackgroundJob;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Scrim;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.export.ExportViewModel.Activity;
import dev.looplanes.ui.export.ExportViewModel.Asking;
import dev.looplanes.ui.export.ExportViewModel.Choosing;
import dev.looplanes.ui.export.ExportViewModel.Writing;
import java.util.List;
import javafx.scene.AccessibleAttribute;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The form beside the preview, over a bar with what can be done. */
final class ExportView extends Scrim {
  private final ExportViewModel model;
  private final Words words;
  private final ChoiceRow<ExportKind> kinds;
  private final ChoicesForm form;
  private final Label message = Styles.label("", "export-message");
  private final ProgressBar progress = new ProgressBar();
  private final Button save;
  private final Button copy;
  private final Button cancel;
  private final Button replace;
  private final Button keep;

  ExportView(ExportViewModel model, Words words) {
    this.model = model;
    this.words = words;
    ExportChoices chosen = model.picture.choices;
    kinds =
        new ChoiceRow<>("export.heading", chosen.kind, words)
            .offer(ExportKind.PICTURE, "export.picture")
            .offer(ExportKind.FILM, "export.film")
            .offer(ExportKind.PAGE, "export.playingPage")
            .unless(chosen.isComparison)
            .offer(ExportKind.WORKSHEET, "export.worksheet")
            .unless(chosen.isComparison);
    form = new ChoicesForm(model.picture, words);
    save = Styles.styled(button("export-save", "export.save", model::save), "primary");
    copy =
        button(
            "export-copy",
            "export.copy",
            () -> model.copy(Clipboard.getSystemClipboard()::setContent));
    cancel = button("export-cancel", "export.cancel", model::back);
    replace = button("export-replace", "export.replace", this::replace);
    keep = button("export-keep", "export.keep", model::back);
    Commands.explain(save, words.live("export.saveKey"));
    Commands.explain(
        copy,
        words.live(
            "export.copyKey",
            new KeyCodeCombination(KeyCode.C, KeyCombination.SHORTCUT_DOWN).getDisplayText()));

    ScrollPane choices = Styles.styled(new ScrollPane(form), "export-choices");
    choices.setFitToWidth(true);
    PreviewView preview = new PreviewView(model.picture, words);
    HBox middle = Styles.styled(new HBox(choices, preview), "export-middle");
    HBox bar =
        Styles.styled(
            new HBox(progress, message, Styles.spacer(), cancel, copy, save, keep, replace),
            "export-bar");
    HBox.setHgrow(preview, Priority.ALWAYS);
    VBox.setVgrow(middle, Priority.ALWAYS);
    bar.setMinHeight(USE_PREF_SIZE);
    VBox card = Styles.styled(new VBox(head(), middle, bar), "card", "export");
    card.setAccessibleRole(AccessibleRole.DIALOG);
    card.accessibleTextProperty().bind(words.live("export.heading"));
    Styles.styled(this, "export-scrim").getChildren().add(card);

    addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    model.activity().subscribe((before, now) -> moveFocus(before, now));
    model.writingState().subscribe((before, now) -> update());
    model.picture.isSlow().subscribe((before, now) -> update());
    chosen.kind.subscribe((before, now) -> update());
    model.picture.problem().subscribe(now -> update());
  }

  private Node head() {
    Label about = Styles.label("", "export-note", "export-about");
    about
        .textProperty()
        .bind(words.live(model.picture.choices.kind, kind -> words.get(aboutKey(kind))));
    HBox head =
        new HBox(
            Styles.rigid(words.label("export.heading", "question-title")),
            Styles.rigid(kinds),
            about);
    head.setMinHeight(USE_PREF_SIZE);
    return Styles.styled(head, "export-head");
  }

  private static String aboutKey(ExportKind kind) {
    return switch (kind) {
      case PICTURE -> "export.aboutPicture";
      case FILM -> "export.aboutFilm";
      case PAGE -> "export.aboutPage";
      case WORKSHEET -> "export.aboutWorksheet";
    };
  }

  void takeFocus() {
    // A button can have the focus only once its row has a skin.
    applyCss();
    kinds.takeFocus();
  }

  private Button button(String id, String key, Runnable action) {
    Button button = Styles.rigid(words.on(new Button(), key));
    button.setId(id);
    button.setOnAction(event -> action.run());
    return button;
  }

  private void replace() {
    if (model.activity().getValue() instanceof Asking asking) {
      asking.replace().run();
    }
  }

  private void update() {
    Activity now = model.activity().getValue();
    String problem = model.picture.problem().getValue();
    boolean asks = now instanceof Asking;
    List.of(replace, keep).forEach(button -> Styles.setShown(button, asks));
    List.of(cancel, save).forEach(button -> Styles.setShown(button, !asks));
    Styles.setShown(copy, !asks && model.canCopy());
    List.of(copy, save).forEach(button -> button.setDisable(!problem.isEmpty()));
    boolean drawing = model.picture.isSlow().getValue();
    boolean writing = model.writingState().getValue() == BackgroundJob.State.SLOW;
    Styles.setShown(progress, drawing || writing);
    progress.setProgress(
        now instanceof Writing pages && pages.done() > 0
            ? pages.done()
            : ProgressBar.INDETERMINATE_PROGRESS);
    cancel.textProperty().bind(words.live(drawing || writing ? "run.cancel" : "export.cancel"));
    if (now instanceof Choosing choosing) {
      String news = drawing ? words.get("export.drawing") : choosing.message();
      message.setText(problem.isEmpty() ? news : problem);
      Styles.setState(message, "trouble", choosing.isTrouble() || !problem.isEmpty());
    } else {
      message.setText(
          now instanceof Asking asking ? asking.question() : words.get("export.writing"));
      Styles.setState(message, "trouble", asks);
    }
    keep.setAccessibleHelp(message.getText());
    message.notifyAccessibleAttributeChanged(AccessibleAttribute.TEXT);
  }

  /** The harmless answer has the focus, so that a second Enter replaces nothing. */
  private void moveFocus(Activity before, Activity now) {
    update();
    if (now instanceof Asking) {
      keep.requestFocus();
    } else if (before instanceof Asking && !form.isFocusWithin() && !kinds.isFocusWithin()) {
      save.requestFocus();
    }
  }

  private void pressed(KeyEvent event) {
    Node focused = getScene().getFocusOwner();
    boolean hasSelection = focused instanceof TextField field && !field.getSelectedText().isEmpty();
    Runnable action =
        switch (event.getCode()) {
          case ESCAPE -> model::back;
          case PAGE_UP -> () -> model.picture.turn(-1);
          case PAGE_DOWN -> () -> model.picture.turn(1);
          case ENTER -> focused instanceof Button button ? button::fire : model::save;
          case C -> event.isShortcutDown() && !hasSelection ? copy::fire : null;
          default -> null;
        };
    if (action != null) {
      event.consume();
      action.run();
    }
  }
}
