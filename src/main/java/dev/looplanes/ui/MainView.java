package dev.looplanes.ui;

import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.compare.CompareBy;
import dev.looplanes.ui.editor.EditorView;
import dev.looplanes.ui.lessons.LessonBrowser;
import dev.looplanes.ui.panel.Panel;
import dev.looplanes.ui.playback.Explanation;
import dev.looplanes.ui.practice.RulesPage;
import dev.looplanes.ui.predict.Digits;
import dev.looplanes.ui.predict.PredictMenu;
import dev.looplanes.ui.run.RunStatus;
import dev.looplanes.ui.toolbar.Toolbar;
import dev.looplanes.ui.view.ViewMenu;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The toolbar over the desk, or else the slide, and which part has the keys. */
final class MainView extends StackPane implements AutoCloseable {
  /** Longer than a pause in typing and a quick run, so that one key makes nothing blink. */
  private static final Duration OUTDATED_AFTER = Duration.millis(500);

  private final Workspace workspace;
  private final NoticeBar notices;
  private final Commands commands;
  private final Words words;
  private final SharedViews parts;
  private final Clicker clicker;
  private final Toolbar toolbar;
  private final DeskLayout desk;
  private final VBox page;
  private @Nullable ProjectorLayout slide;

  MainView(Workspace workspace, NoticeBar notices, Commands commands, Words words, FxFonts fonts) {
    this.workspace = workspace;
    this.notices = notices;
    this.commands = commands;
    this.words = words;
    parts = new SharedViews(workspace, commands, words, fonts);
    clicker = new Clicker(workspace, commands);
    desk = new DeskLayout(parts, workspace.view, words);
    toolbar =
        new Toolbar(
            workspace.document,
            workspace.files,
            workspace.run,
            workspace.compare,
            new PredictMenu(workspace.predict, workspace.classroom, commands, words),
            new ViewMenu(workspace.view, this, commands, words),
            LessonBrowser.button(workspace.course, workspace.lesson, commands, words),
            RulesPage.button(workspace.practice, workspace.lesson::open, commands, words),
            commands,
            words);
    page = new VBox(toolbar, desk);
    Styles.styled(this, "main").getChildren().addAll(new Viewport(page), notices, curtain());

    commands.on(Command.EDIT, parts.editor::focus);
    commands.on(Command.LEAVE_EDITOR, this::escape);
    commands.on(Command.RUN_TO_LINE, () -> workspace.runTo(parts.editor.caretLine()));
    workspace.document.onLoad(this::focusOutsideTheCode);
    commands.on(
        Command.SHOW_TIMELINE,
        () -> workspace.projectsTimeline.set(!workspace.projectsTimeline.get()),
        () ->
            workspace.mode.getValue().showsTheRun()
                || workspace.compare.isComparing(CompareBy.EDIT).getValue());
    workspace.projectsTimeline.subscribe(
        (before, on) -> {
          if (isProjecting()) {
            arrange();
          }
        });
    commands.on(Command.PIN, this::togglePin);

    workspace.mode.subscribe(this::modeChanged);
    workspace
        .panels
        .shown()
        .subscribe(
            (before, panel) -> {
              arrange();
              focusOutsideTheCode();
            });
    workspace.view.projectingProperty().subscribe((before, on) -> projectorSwitched());
    offerTheAnswerForm();
    fadeWhileOutdated();
    arrange();
  }

  /** The keys follow the form as it comes and goes. A digit picks a choice wherever they are. */
  private void offerTheAnswerForm() {
    workspace
        .answer
        .form()
        .subscribe(
            (before, form) -> {
              arrange();
              focusUnlessTyping();
            });
    // Later, because the form learns during layout whether it fits.
    parts
        .answerSlot
        .showsTheForm()
        .subscribe((before, shown) -> Platform.runLater(this::focusUnlessTyping));
    addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (!isTyping()
              && workspace.mode.getValue() == Mode.PLAYING
              && parts.answerSlot.shownForm().isPresent()) {
            Digits.indexOf(event).ifPresent(workspace.answer::choose);
          }
        });
  }

  private boolean isTyping() {
    return parts.editor.isFocusWithin()
        || (getScene() != null && getScene().getFocusOwner() instanceof TextInputControl);
  }

  private void focusUnlessTyping() {
    if (!isTyping() && !page.isDisabled()) {
      focusOutsideTheCode();
    }
  }

  /** While the user types on, the picture is of a text that is gone. */
  private void fadeWhileOutdated() {
    PauseTransition delay = new PauseTransition(OUTDATED_AFTER);
    delay.setOnFinished(event -> Styles.setState(this, "outdated", true));
    workspace
        .run
        .status()
        .subscribe(
            status -> {
              if (status instanceof RunStatus.Waiting) {
                delay.playFromStart();
              } else {
                delay.stop();
                Styles.setState(this, "outdated", workspace.run.showsAnEarlierRun());
              }
            });
  }

  /** A run is pinned in order to edit it, so the caret stays where it is. */
  private void togglePin() {
    boolean wasEditing = parts.editor.isFocusWithin();
    workspace.compare.togglePin();
    if (wasEditing) {
      parts.editor.focus();
    }
  }

  private Region curtain() {
    Region curtain = Styles.styled(new Region(), "curtain");
    curtain.visibleProperty().bind(clicker.blankProperty());
    curtain.setOnMouseClicked(event -> clicker.blankProperty().set(false));
    return curtain;
  }

  private boolean isProjecting() {
    return workspace.view.projectingProperty().get();
  }

  private void modeChanged(Mode before, Mode mode) {
    arrange();

    if (!parts.editor.isFocusWithin() || before == Mode.PLAYING) {
      focusOutsideTheCode();
    }
  }

  private void projectorSwitched() {
    Styles.setShown(toolbar, !isProjecting());

    // First, so that the editor does not move house with the focus in it.
    requestFocus();
    arrange();
    focusOutsideTheCode();
    if (isProjecting()) {
      tellTheWayOut();
    }
  }

  private void arrange() {
    Mode mode = workspace.mode.getValue();
    Region layout = isProjecting() ? slide() : desk;
    VBox.setVgrow(layout, Priority.ALWAYS);
    if (layout.getParent() == null) {
      page.getChildren().set(1, layout);
    }
    if (isProjecting()) {
      slide().show(mode, workspace.projectsTimeline.get());
    } else {
      desk.show(mode);
    }
  }

  private ProjectorLayout slide() {
    if (slide == null) {
      slide = new ProjectorLayout(parts, new ProjectorTitle(workspace, commands, words), workspace);
    }
    return slide;
  }

  private void focusOutsideTheCode() {
    Panel shown = workspace.panels.shown().get();
    if (shown != null) {
      shown.content().requestFocus();
      return;
    }
    Region panel = parts.panelOf(workspace.mode.getValue());
    if (panel.equals(parts.timeline)) {
      panel =
          parts
              .answerSlot
              .shownForm()
              .filter(Region::isFocusTraversable)
              .orElse(isProjecting() ? parts.stage : panel);
    }
    panel.requestFocus();
  }

  /**
   * Leaves one thing at a time: the editor, an answer, a panel, a mode. A clicker's Esc ends no
   * mode.
   */
  private void escape() {
    if (!parts.editor.isFocusWithin()) {
      Explanation aside = workspace.playback.aside().getValue();
      if (aside != null && workspace.mode.getValue() != Mode.ASKING_THE_CLASS) {
        workspace.playback.say(null);
      } else if (parts.showsAPanel()) {
        workspace.panels.close();
      } else if (isProjecting()) {
        tellTheWayOut();
      } else {
        workspace.leaveMode();
      }
    }
    focusOutsideTheCode();
  }

  private void tellTheWayOut() {
    Command out =
        switch (workspace.mode.getValue()) {
          case PLAYING -> Command.PROJECTOR;
          case COMPARING -> Command.COMPARE;
          case GUESSING, MARKED -> Command.PREDICT;
          case ASKING_THE_CLASS -> Command.ASK_THE_CLASS;
        };
    notices.tell(
        words.get("projector.hint", commands.keyOf(out), commands.keyOf(Command.SHORTCUTS)));
  }

  EditorView editor() {
    return parts.editor;
  }

  Clicker clicker() {
    return clicker;
  }

  @Override
  public void close() {
    parts.close();
  }
}
