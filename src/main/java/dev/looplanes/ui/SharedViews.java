package dev.looplanes.ui;

import dev.looplanes.scene.draw.Palette;
import dev.looplanes.ui.ask.WhyPanel;
import dev.looplanes.ui.common.Appearance;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.FxFonts;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import dev.looplanes.ui.compare.CompareView;
import dev.looplanes.ui.console.ConsoleView;
import dev.looplanes.ui.debug.DebugCommands;
import dev.looplanes.ui.debug.FoldButtons;
import dev.looplanes.ui.editor.EditorView;
import dev.looplanes.ui.editor.FileTabs;
import dev.looplanes.ui.findings.FindingsBadge;
import dev.looplanes.ui.lecture.OnwardButton;
import dev.looplanes.ui.lecture.Spotlight;
import dev.looplanes.ui.lessons.AnswerViewModel;
import dev.looplanes.ui.lessons.ChoicesView;
import dev.looplanes.ui.lessons.FittedCode;
import dev.looplanes.ui.lessons.GoalsView;
import dev.looplanes.ui.lessons.LessonCard;
import dev.looplanes.ui.panel.PanelCard;
import dev.looplanes.ui.playback.PlaybackViewModel;
import dev.looplanes.ui.playback.ReasonView;
import dev.looplanes.ui.playback.TransportView;
import dev.looplanes.ui.practice.PracticeBar;
import dev.looplanes.ui.predict.CardsView;
import dev.looplanes.ui.predict.MarkView;
import dev.looplanes.ui.predict.PollView;
import dev.looplanes.ui.races.ForkView;
import dev.looplanes.ui.run.JobBar;
import dev.looplanes.ui.run.ProblemViewModel;
import dev.looplanes.ui.run.RunBar;
import dev.looplanes.ui.stage.StageCard;
import dev.looplanes.ui.timeline.TimelineSource;
import dev.looplanes.ui.timeline.TimelineView;
import java.util.EnumMap;
import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The views that the desk and the slide share. Those of a mode are built when it is first entered.
 */
final class SharedViews implements AutoCloseable {
  final EditorView editor;
  final Region tabs;
  final StackPane code;
  final Region practice;
  final Region lesson;
  final Region problem;

  final StageCard stage;
  final Region transport;
  final Region reason;
  final ObservableValue<Integer> captionRows;
  final Region console;
  final TimelineView timeline;
  final AnswerSlot answerSlot;

  private final Workspace workspace;
  private final Words words;
  private final FxFonts fonts;
  private final ObservableValue<Palette> theme;
  private final Map<Mode, Region> panels = new EnumMap<>(Mode.class);
  private final Map<AnswerViewModel.Form, Region> forms = new EnumMap<>(AnswerViewModel.Form.class);
  private @Nullable CompareView comparison;
  private @Nullable PanelCard panelCard;

  SharedViews(Workspace workspace, Commands commands, Words words, FxFonts fonts) {
    this.workspace = workspace;
    this.words = words;
    this.fonts = fonts;
    theme = workspace.view.look().map(Appearance::theme);
    editor =
        new EditorView(
            workspace.editor,
            workspace.debugger.breakpoints::toggle,
            workspace::runTo,
            commands,
            words);
    tabs = new FileTabs(workspace.editor, workspace.files.added(), editor::focus, words);
    workspace.files.added().onAdded(editor::focus);
    DebugCommands.offer(workspace.debugger, editor::caretLine, workspace.panels, commands, words);
    code =
        new FittedCode(editor, workspace.lesson, workspace.view.look().map(Appearance::isCompact));
    code.getChildren().add(jobs());
    VBox.setVgrow(code, Priority.ALWAYS);
    lesson = new LessonCard(workspace.lesson, commands, words);
    practice = new PracticeBar(workspace.practice, commands, words);
    problem =
        new RunBar(
            new ProblemViewModel(
                workspace.run, workspace.document, () -> commands.run(Command.OPTIONS), words),
            editor::reveal,
            words);

    stage =
        new StageCard(
            workspace.stage,
            workspace.asking,
            workspace.debugger.variables,
            commands,
            words,
            fonts);
    transport = new TransportView(workspace.playback, commands, words);
    reason = reason(commands);
    console =
        yielding(
            new ConsoleView(
                workspace.console,
                workspace.races,
                new FindingsBadge(workspace.findings, workspace.panels, commands, words),
                commands,
                words));
    WhyPanel.offer(workspace.why, workspace.panels, commands, words);
    timeline = timeline(commands);
    captionRows = workspace.stops.captionRows();
    workspace.stops.steps().subscribe(timeline::markStops);
    Spotlight.follow(workspace.stops.look(), stage.view(), code, console, timeline);
    answerSlot = new AnswerSlot(workspace, stage, words);
  }

  /** Over a corner of the code, which every mode shows, so that nothing moves when one comes. */
  private Region jobs() {
    VBox jobs =
        new VBox(
            new JobBar(
                "searching",
                workspace.races.searching(),
                "job.searching",
                "job.searchStopped",
                words),
            new JobBar(
                "comparing",
                workspace.compare.comparing(),
                "compare.working",
                "job.comparisonStopped",
                words),
            new JobBar(
                "unfolding",
                workspace.run.unfolding(),
                "debug.fold.working",
                "debug.fold.stopped",
                words));
    jobs.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    jobs.setMinSize(0, 0);
    jobs.setPickOnBounds(false);
    StackPane.setAlignment(jobs, Pos.BOTTOM_RIGHT);
    return Styles.styled(jobs, "jobs");
  }

  private TimelineView timeline(Commands commands) {
    TimelineView strip =
        new TimelineView(
            new TimelineSource(
                workspace.playback.moment(), workspace.races.mark(), words, fonts, theme),
            workspace.view.axisProperty(),
            commands);
    workspace.view.projectingProperty().subscribe(strip::setProjected);
    strip.enableCursor(workspace.playback::goTo, workspace.asking::aboutWhatRuns);
    strip.hideTheRestWhile(workspace.question.isOpen());
    strip.setId("timeline");
    strip.accessibleTextProperty().bind(words.live("timeline.name"));
    strip.setFocusTraversable(true);
    return Styles.styled(strip, "card", "timeline");
  }

  /** The step's reason, or at a fork why the orders part. */
  private Region reason(Commands commands) {
    PlaybackViewModel playback = workspace.playback;
    ReasonView ofTheStep = new ReasonView(playback, words);
    ForkView fork = new ForkView(workspace.races, commands);
    Runnable choose =
        () -> {
          boolean atFork =
              workspace.races.isAtAFork().getValue() && playback.aside().getValue() == null;
          Styles.setShown(fork, atFork);
          Styles.setShown(ofTheStep, !atFork);
        };
    workspace.races.isAtAFork().subscribe(atFork -> choose.run());
    playback.aside().subscribe(aside -> choose.run());
    StackPane either = new StackPane(ofTheStep, fork);
    HBox.setHgrow(either, Priority.ALWAYS);
    HBox row =
        new HBox(
            either,
            new FoldButtons(workspace.debugger.folds, commands, words),
            new OnwardButton(workspace.walk, commands, words));
    HBox.setHgrow(row, Priority.ALWAYS);
    return row;
  }

  /** What the mode has that no other has. */
  Region panelOf(Mode mode) {
    if (mode == Mode.PLAYING && showsAPanel()) {
      panelCard = panelCard == null ? new PanelCard(workspace.panels, words) : panelCard;
      return panelCard;
    }
    return panels.computeIfAbsent(mode, this::build);
  }

  /** The picture, with the form for the lesson's answer if the mode leaves room for one. */
  AnswerSlot withAnswer(Region picture, Mode mode) {
    AnswerViewModel.Form wanted = workspace.answer.form().getValue();
    answerSlot.show(
        picture,
        switch (mode == Mode.PLAYING ? wanted : AnswerViewModel.Form.NONE) {
          case NONE -> null;
          case CARDS -> panelOf(Mode.GUESSING);
          case CHOICES ->
              forms.computeIfAbsent(wanted, form -> new ChoicesView(workspace.answer, words));
          case GOALS ->
              forms.computeIfAbsent(wanted, form -> new GoalsView(workspace.goals, words));
        });
    return answerSlot;
  }

  boolean showsAPanel() {
    return workspace.panels.shown().get() != null;
  }

  private Region build(Mode mode) {
    return switch (mode) {
      case PLAYING -> timeline;
      case GUESSING -> new CardsView(workspace.predict, workspace.answer::playOn, words);
      case MARKED ->
          new MarkView(workspace.predict, workspace.lesson::isOpen, workspace.lesson::open, words);
      case ASKING_THE_CLASS -> new PollView(workspace.classroom, workspace.races, words);
      case COMPARING -> comparison().difference();
    };
  }

  CompareView comparison() {
    if (comparison == null) {
      comparison = new CompareView(workspace.compare, words, fonts, theme);
    }
    return comparison;
  }

  /** It takes the room that its neighbours leave, whatever it holds. */
  static <R extends Region> R yielding(R region) {
    region.setMinSize(0, 0);
    region.setPrefSize(0, 0);
    return region;
  }

  @Override
  public void close() {
    editor.close();
    stage.view().close();
    timeline.close();
    if (comparison != null) {
      comparison.close();
    }
  }
}
