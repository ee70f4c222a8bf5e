package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Flyout;
import dev.looplanes.ui.common.Icon;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Every lesson by chapter. The caret stays in the search field while the arrows pick one. */
public final class LessonBrowser extends VBox {
  private static final int PAGE = 10;

  private final CourseViewModel course;
  private final LessonViewModel open;
  private final Words words;
  private final Runnable close;
  private final TextField search = new TextField();
  private final ListView<CourseRow> list = new ListView<>();
  private final Label progress = Styles.rigid(Styles.label("", "card-note", "lessons-progress"));
  private final Button reset = Styles.rigid(new Button());
  private final BooleanProperty confirmingReset = new SimpleBooleanProperty();

  private LessonBrowser(
      CourseViewModel course,
      LessonViewModel open,
      Commands commands,
      Words words,
      Runnable close) {
    this.course = course;
    this.open = open;
    this.words = words;
    this.close = close;
    search.setId("lesson-search");
    search.promptTextProperty().bind(words.live("lessons.search"));
    search.accessibleTextProperty().bind(search.promptTextProperty());
    search.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    HBox.setHgrow(search, Priority.ALWAYS);
    list.setCellFactory(view -> new CourseRowCell(this::pick, words));
    list.setPlaceholder(words.label("lessons.noMatch", "placeholder"));
    list.setFocusTraversable(false);
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    VBox.setVgrow(list, Priority.ALWAYS);
    Label howToSolve = words.label("lessons.howToSolve", "card-note");
    howToSolve.setWrapText(true);
    howToSolve.setMinHeight(USE_PREF_SIZE);
    Styles.styled(this, "lesson-browser")
        .getChildren()
        .addAll(
            Styles.styled(new HBox(search), "lessons-bar"),
            list,
            howToSolve,
            results(),
            footer(commands));
    search
        .textProperty()
        .subscribe(query -> fill(query.isBlank() ? open.lesson().getValue() : null));
    course.own().subscribe((before, own) -> fill(open.lesson().getValue()));
    course.bookmarks().subscribe((before, marks) -> fill(open.lesson().getValue()));
    focusedProperty()
        .subscribe(
            focused -> {
              if (focused) {
                startAfresh();
              }
            });
  }

  /** The button that opens the browser. */
  public static Button button(
      CourseViewModel course, LessonViewModel open, Commands commands, Words words) {
    Button button = commands.button(Command.LESSONS, Icon.LIST);
    commands.on(
        Command.LESSONS,
        new Flyout(button, close -> new LessonBrowser(course, open, commands, words, close))
            ::toggle);
    return button;
  }

  private HBox results() {
    Button export = Styles.rigid(words.on(new Button(), "results.export"));
    export.setId("export-results");
    export.setOnAction(
        event -> {
          close.run();
          course.exportResults();
        });
    return Styles.styled(new HBox(progress, Styles.spacer(), export), "lessons-bar");
  }

  private HBox footer(Commands commands) {
    Button choose = Styles.rigid(words.on(new Button(), "lessons.openFolder"));
    choose.setId("open-folder");
    choose.setOnAction(
        event -> {
          // A pop-over would stay on top of the system's chooser.
          close.run();
          course.chooseFolder();
          commands.run(Command.LESSONS);
        });
    Button forget = words.on(new Button(), "lessons.closeFolder");
    forget.setId("close-folder");
    forget.setOnAction(event -> course.closeFolder());
    course.bookmarks().subscribe(marks -> Styles.setShown(forget, marks.folder() != null));
    reset.setId("reset-progress");
    reset
        .textProperty()
        .bind(
            words.live(
                confirmingReset,
                asked -> words.get(asked ? "lessons.resetSure" : "lessons.reset")));
    reset.disableProperty().bind(course.bookmarks().map(marks -> marks.results().isEmpty()));
    reset.setOnAction(
        event -> {
          if (confirmingReset.get()) {
            search.requestFocus();
            course.resetProgress();
          }
          confirmingReset.set(!confirmingReset.get());
        });
    return Styles.styled(new HBox(choose, forget, Styles.spacer(), reset), "lessons-bar");
  }

  private void startAfresh() {
    course.refresh();
    confirmingReset.set(false);
    search.clear();
    fill(open.lesson().getValue());
    search.requestFocus();
  }

  /** Selects the wanted lesson, or the first that the query names, or else the first. */
  private void fill(@Nullable Lesson wanted) {
    List<CourseRow> rows = CourseRow.all(course, search.getText(), words);
    list.getItems().setAll(rows);
    List<Lesson> all = course.courses().stream().flatMap(one -> one.lessons().stream()).toList();
    progress.setText(course.tally(all).in(words));
    Predicate<Lesson> isWanted =
        wanted == null
            ? new LessonSearch(search.getText())::names
            : lesson -> lesson.id().equals(wanted.id());
    int at =
        IntStream.range(0, rows.size())
            .filter(
                i -> rows.get(i) instanceof CourseRow.Entry entry && isWanted.test(entry.lesson()))
            .findFirst()
            .orElse(entries().findFirst().orElse(-1));
    select(at);
  }

  private IntStream entries() {
    return IntStream.range(0, list.getItems().size())
        .filter(i -> list.getItems().get(i) instanceof CourseRow.Entry);
  }

  private void move(int by) {
    List<Integer> entries = entries().boxed().toList();
    if (!entries.isEmpty()) {
      int from = entries.indexOf(list.getSelectionModel().getSelectedIndex());
      select(entries.get(Math.max(0, Math.min(entries.size() - 1, from + by))));
    }
  }

  private void select(int index) {
    list.getSelectionModel().clearAndSelect(index);
    list.scrollTo(Math.max(0, index - PAGE));
  }

  private void pressed(KeyEvent event) {
    switch (event.getCode()) {
      case UP -> move(-1);
      case DOWN -> move(1);
      case PAGE_UP -> move(-PAGE);
      case PAGE_DOWN -> move(PAGE);
      case ENTER -> pick(list.getSelectionModel().getSelectedItem());
      case ESCAPE -> close.run();
      default -> {
        return;
      }
    }
    event.consume();
  }

  private void pick(@Nullable CourseRow row) {
    if (row instanceof CourseRow.Entry entry) {
      close.run();
      open.open(entry.lesson());
    }
  }
}
