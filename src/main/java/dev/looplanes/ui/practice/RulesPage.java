package dev.looplanes.ui.practice;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.misconceptions.Misconception;
import dev.looplanes.practice.Mastery;
import dev.looplanes.trace.Environment;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Flyout;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The way into practice, and which rules the learner's answers have shown to be secure. */
public final class RulesPage extends VBox {
  private final PracticeViewModel model;
  private final Consumer<Lesson> open;
  private final Words words;
  private final Runnable close;
  private final Label lastRound = Styles.label("", "practice-round");
  private final SentenceView weakest = Styles.styled(new SentenceView(), "practice-weakest");
  private final Label summary = Styles.label("", "chapter-name");
  private final VBox rules = Styles.styled(new VBox(), "practice-rules");
  private final Button reset = Styles.rigid(new Button());
  private boolean isConfirmingReset;

  private RulesPage(PracticeViewModel model, Consumer<Lesson> open, Words words, Runnable close) {
    this.model = model;
    this.open = open;
    this.words = words;
    this.close = close;
    Button untimed = Styles.styled(starter("practice.start", false), "primary");
    Label about = words.label("practice.about", "card-note");
    Stream.of(about, lastRound)
        .forEach(
            label -> {
              label.setWrapText(true);
              label.setMinHeight(USE_PREF_SIZE);
            });
    weakest.setMinHeight(USE_PREF_SIZE);
    reset.setId("reset-practice");
    reset.setOnAction(
        event -> {
          isConfirmingReset = !isConfirmingReset;
          if (!isConfirmingReset) {
            model.startOver();
            untimed.requestFocus();
          }
          fill();
        });
    ScrollPane list = new ScrollPane(rules);
    list.setFitToWidth(true);
    list.setFocusTraversable(false);
    Styles.styled(this, "practice-page")
        .getChildren()
        .addAll(
            Styles.styled(new HBox(untimed, starter("practice.timed", true)), "lessons-bar"),
            about,
            lastRound,
            weakest,
            Styles.styled(new HBox(summary, Styles.spacer(), reset), "lessons-bar"),
            list);
    model.kept().subscribe(kept -> fill());
    words.onSwitch(this::fill);
    focusedProperty()
        .subscribe(
            focused -> {
              if (focused) {
                isConfirmingReset = false;
                fill();
                untimed.requestFocus();
              }
            });
  }

  /** The button that opens the page. So does the end of a sitting. */
  public static Button button(
      PracticeViewModel model, Consumer<Lesson> open, Commands commands, Words words) {
    Button button = commands.button(Command.PRACTICE, null);
    Flyout page = new Flyout(button, close -> new RulesPage(model, open, words, close));
    commands.on(Command.PRACTICE, page::toggle);
    model.onEnd(page::show);
    return button;
  }

  private Button starter(String key, boolean isTimed) {
    Button button = Styles.rigid(words.on(new Button(), key));
    button.setId(key.replace('.', '-'));
    button.setOnAction(
        event -> {
          close.run();
          model.start(isTimed);
        });
    return button;
  }

  private void fill() {
    PracticeRecord kept = model.kept().getValue();
    Mastery mastery = kept.mastery();
    List<Misconception> all = List.of(Misconception.values());
    summary.setText(
        words.get(
            "practice.secure",
            all.stream()
                .filter(rule -> mastery.of(rule).standing() == Mastery.Standing.SECURE)
                .count(),
            all.size()));
    Styles.setShown(lastRound, !kept.rounds().isEmpty());
    if (!kept.rounds().isEmpty()) {
      lastRound.setText(
          words.get(
              "practice.lastRound",
              new PracticeWords(words).score(kept.rounds().get(kept.rounds().size() - 1))));
    }
    Styles.setShown(weakest, mastery.weakest().isPresent());
    mastery
        .weakest()
        .ifPresent(
            rule ->
                weakest.show(
                    words.say(
                        Environment.NODE,
                        "practice.weakest",
                        new PracticeWords(words).rule(rule))));
    reset.setText(words.get(isConfirmingReset ? "practice.resetSure" : "practice.reset"));
    reset.setVisible(!kept.equals(PracticeRecord.NONE));
    rules.getChildren().setAll(all.stream().map(rule -> row(rule, mastery.of(rule))).toList());
  }

  private Node row(Misconception rule, Mastery.Evidence evidence) {
    PracticeWords said = new PracticeWords(words);
    Label standing = Styles.label(said.standing(evidence), "practice-standing");
    standing.setGraphic(iconOf(evidence.standing()).node());
    Styles.setState(standing, evidence.standing());
    Styles.setState(standing, "needs-work", evidence.needsWork());
    SentenceView sentence = new SentenceView();
    sentence.show(said.rule(rule));
    HBox.setHgrow(sentence, Priority.ALWAYS);
    Lesson lesson = Course.bundled().lesson(rule.lesson());
    Button link =
        Styles.rigid(Styles.styled(new Button(words.get("practice.lesson")), "lesson-link"));
    link.setAccessibleText(
        said.standing(evidence)
            + ". "
            + sentence.text()
            + " "
            + words.get("predict.lesson", lesson.title().plainIn(words.locale())));
    link.setOnAction(
        event -> {
          close.run();
          open.accept(lesson);
        });
    return Styles.styled(new HBox(standing, sentence, link), "practice-rule");
  }

  private static Icon iconOf(Mastery.Standing standing) {
    return switch (standing) {
      case DIAGNOSED -> Icon.ALERT;
      case MISSED -> Icon.WRONG;
      case UNSEEN -> Icon.RING;
      case PRACTISED -> Icon.HALF_DISC;
      case SECURE -> Icon.RIGHT;
    };
  }
}
