package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Exercise;
import dev.looplanes.lessons.Experiment;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.lessons.Prose;
import dev.looplanes.narration.Sentence;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The open lesson's place in its course and its words, above the code. */
public final class LessonCard extends VBox {
  private final LessonViewModel model;
  private final Words words;
  private final Map<LessonViewModel.Page, ToggleButton> tabs =
      new EnumMap<>(LessonViewModel.Page.class);
  private final SentenceView question = Styles.styled(new SentenceView(), "lesson-question");
  private final SentenceView explanation = new SentenceView();
  private final SentenceView invitation = new SentenceView();
  private final SentenceView notice = new SentenceView();
  private final Button change = Styles.rigid(new Button());
  private final HBox experiment = Styles.styled(new HBox(), "lesson-experiment");
  private final Label mistakes = Styles.label("", "mistake");

  /** As tall as the tallest, so that the code stays where it is while they are turned. */
  private final StackPane pages =
      Styles.styled(new StackPane(question, explanation, experiment), "lesson-pages");

  public LessonCard(LessonViewModel model, Commands commands, Words words) {
    this.model = model;
    this.words = words;
    commands.on(Command.PREVIOUS_LESSON, model::previous);
    commands.on(Command.NEXT_LESSON, model::next);
    commands.on(Command.EXPLAIN_LESSON, model::toggleExplanation);
    commands.on(Command.TRY_LESSON, model::experiment);
    commands.on(
        Command.FOLD_LESSON, () -> model.foldedProperty().set(!model.foldedProperty().get()));
    change.setId("make-change");
    change.setOnAction(event -> model.experiment());
    commands.explain(change, Command.TRY_LESSON);
    StackPane texts = new StackPane(invitation, notice);
    HBox.setHgrow(texts, Priority.ALWAYS);
    Button compare = Styles.rigid(words.on(new Button(), "compare.showEdit"));
    compare.setId("compare-change");
    compare.setOnAction(event -> model.showBeforeAndAfter());
    compare.visibleProperty().bind(model.pinned());
    commands.explain(compare, Command.COMPARE);
    Stream.of(change, compare).forEach(button -> button.setMaxWidth(Double.MAX_VALUE));
    experiment
        .getChildren()
        .addAll(texts, Styles.rigid(Styles.styled(new VBox(change, compare), "lesson-buttons")));
    setMinHeight(USE_PREF_SIZE);
    Styles.styled(this, "lesson-card").getChildren().addAll(header(commands), mistakes, pages);
    model.lesson().subscribe(this::show);
    words.onSwitch(() -> show(model.lesson().getValue()));
    Stream.of(model.page(), model.tried(), model.foldedProperty())
        .forEach(state -> state.subscribe((before, now) -> turn()));
  }

  private HBox header(Commands commands) {
    HBox header = Styles.styled(new HBox(), "lesson-header");
    for (LessonViewModel.Page page : LessonViewModel.Page.values()) {
      ToggleButton tab = Styles.rigid(new ToggleButton());
      tab.setId("page-" + Styles.nameOf(page));
      tab.setOnAction(
          event -> {
            model.show(page);
            turn();
          });
      commands.explain(
          tab,
          page == LessonViewModel.Page.EXPERIMENT ? Command.TRY_LESSON : Command.EXPLAIN_LESSON);
      tabs.put(page, tab);
      header.getChildren().add(tab);
    }
    Label chapter = Styles.label("", "lesson-chapter");
    chapter
        .textProperty()
        .bind(words.live(model.place(), place -> place.chapter().name().plainIn(words.locale())));
    Label position = Styles.rigid(Styles.label("", "lesson-position"));
    position
        .textProperty()
        .bind(
            model
                .place()
                .map(
                    place ->
                        words.get(
                            "lessons.count", place.number(), place.chapter().lessons().size())));
    Button previous = commands.iconButton(Command.PREVIOUS_LESSON, Icon.BACK);
    previous
        .disableProperty()
        .bind(model.place().map(place -> place.previous() == null).orElse(true));
    Button next = commands.iconButton(Command.NEXT_LESSON, Icon.FORWARD);
    next.disableProperty().bind(model.place().map(place -> place.next() == null).orElse(true));
    header
        .getChildren()
        .addAll(
            Styles.spacer(),
            chapter,
            position,
            result(),
            previous,
            next,
            commands.iconButton(Command.FOLD_LESSON, Icon.FOLD));
    return header;
  }

  /** A lesson is marked as read by hand too. A solved one stays so. */
  private Node result() {
    ObservableValue<String> name =
        words.live(model.attainment(), now -> words.get(Words.key("lesson.result", now)));
    Button mark = new Button();
    mark.setId("lesson-read");
    mark.setOnAction(event -> model.toggleRead());
    mark.accessibleTextProperty().bind(name.map(now -> words.get("lesson.toggleRead", now)));
    Label solved = new Label();
    solved.setId("lesson-solved");
    solved.accessibleTextProperty().bind(name);
    for (Labeled one : List.of(mark, solved)) {
      one.graphicProperty().bind(model.attainment().map(Attainment::icon));
      Commands.explain(one, one.accessibleTextProperty());
    }
    model
        .attainment()
        .subscribe(
            now -> {
              mark.setVisible(!now.isSolved());
              solved.setVisible(now.isSolved());
            });
    StackPane either = Styles.rigid(Styles.styled(new StackPane(mark, solved), "lesson-result"));
    model
        .lesson()
        .subscribe(
            open -> Styles.setShown(either, open != null && CourseViewModel.keepsResultOf(open)));
    return either;
  }

  private void show(@Nullable Lesson lesson) {
    Styles.setShown(this, lesson != null);
    if (lesson == null) {
      return;
    }
    question.show(sentence(lesson.question()));
    explanation.show(sentence(lesson.explanation()));
    Experiment offered = lesson.experiment();
    invitation.show(sentence(offered.words()));
    notice.show(sentence(offered.notice().isEmpty() ? offered.words() : offered.notice()));
    Styles.setShown(change, lesson.hasChange());
    mistakes.setText(
        lesson.mistakes().stream()
            .limit(1)
            .map(mistake -> CourseRow.describe(mistake, lesson, words))
            .collect(Collectors.joining()));
    tabs.forEach(
        (page, tab) -> {
          boolean isAHint =
              page == LessonViewModel.Page.EXPERIMENT
                  && lesson.exercise() instanceof Exercise.Fixing;
          tab.setText(words.get(isAHint ? "lesson.hint" : Words.key("lesson.page", page)));
          Styles.setShown(tab, model.has(page));
        });
    turn();
  }

  private void turn() {
    boolean folded = model.foldedProperty().get();
    boolean tried = model.tried().getValue();
    LessonViewModel.Page page = model.page().get();
    Styles.setState(this, "folded", folded);
    Styles.setShown(pages, !folded && tabs.keySet().stream().anyMatch(model::has));
    Styles.setShown(mistakes, !folded && !mistakes.getText().isEmpty());
    tabs.forEach((each, tab) -> tab.setSelected(!folded && each == page));
    question.setVisible(page == LessonViewModel.Page.QUESTION);
    explanation.setVisible(page == LessonViewModel.Page.EXPLANATION);
    experiment.setVisible(page == LessonViewModel.Page.EXPERIMENT);
    pages.getChildren().forEach(each -> Styles.setState(each, "turned-away", !each.isVisible()));
    invitation.setVisible(!tried);
    notice.setVisible(tried);
    change.setText(
        words.get(tried ? "lesson.undo" : model.isAFix() ? "lesson.solution" : "lesson.apply"));
  }

  private Sentence sentence(Prose prose) {
    return Sentence.marked(prose.in(words.locale()));
  }
}
