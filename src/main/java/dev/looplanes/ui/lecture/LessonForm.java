package dev.looplanes.ui.lecture;

import dev.looplanes.lessons.LessonWriter;
import dev.looplanes.ui.common.Command;
import dev.looplanes.ui.common.Commands;
import dev.looplanes.ui.common.Scrim;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.concurrent.atomic.AtomicReference;
import javafx.geometry.Bounds;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A lesson's words, beside its exercise and its stops. */
public final class LessonForm extends Scrim {
  private final LessonEditor editor;
  private final LessonEditor.Revision revision;
  private final Words words;
  private final Label message = Styles.label("", "form-message");

  private LessonForm(LessonEditor editor, LessonEditor.Revision revision, Words words) {
    this.editor = editor;
    this.revision = revision;
    this.words = words;
    Button cancel = FormParts.button("lesson-cancel", words.get("lecture.cancel"), editor::cancel);
    Button done =
        Styles.styled(
            FormParts.button("lesson-finish", words.get("lecture.done"), this::finish), "primary");
    message.setText(words.get("lecture.about"));
    HBox columns =
        Styles.styled(
            new HBox(
                column(wordings()),
                column(
                    new VBox(
                        new ExerciseRows(revision.writer(), words),
                        new StopRows(editor, revision, words)))),
            "form-columns");
    VBox.setVgrow(columns, Priority.ALWAYS);
    HBox bar = Styles.styled(new HBox(message, Styles.spacer(), cancel, done), "form-bar");
    bar.setMinHeight(USE_PREF_SIZE);
    VBox card =
        Styles.styled(
            new VBox(words.label("lecture.heading", "question-title"), columns, bar),
            "card",
            "lesson-form");
    card.setAccessibleRole(AccessibleRole.DIALOG);
    card.setAccessibleText(words.get("lecture.heading"));
    Styles.styled(this, "form-scrim").getChildren().add(card);
    addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
  }

  /** Takes over the commands that open it. Nothing of it is built until then. */
  public static void offer(LessonEditor editor, Scene scene, Commands commands, Words words) {
    commands.on(Command.EDIT_LESSON, editor::open);
    commands.on(Command.MARK_STOP, editor::markAStop);
    AtomicReference<Runnable> uncover = new AtomicReference<>(() -> {});
    editor
        .revision()
        .subscribe(
            (before, now) -> {
              uncover.getAndSet(() -> {}).run();
              if (now != null) {
                LessonForm form = new LessonForm(editor, now, words);
                uncover.set(form.cover(scene));
                form.takeFocus();
              }
            });
  }

  private void takeFocus() {
    // A field can be found, and scrolled to, only once its column has a skin and a size.
    getParent().applyCss();
    getParent().layout();
    lookup(revision.marked() == null ? "#lesson-title" : "#" + StopRows.MARKED).requestFocus();
  }

  private Node wordings() {
    LessonWriter writer = revision.writer();
    VBox fields = Styles.styled(new VBox(), "form-section");
    for (LessonWriter.Wording wording : LessonWriter.Wording.values()) {
      String name = words.get(keyOf(wording));
      Node field =
          wording.isProse()
              ? FormParts.area(
                  name,
                  writer.words(wording),
                  wording == LessonWriter.Wording.EXPLANATION ? 5 : 2,
                  typed -> writer.setWords(wording, typed))
              : FormParts.line(
                  name, writer.words(wording), typed -> writer.setWords(wording, typed));
      field.setId("lesson-" + Styles.nameOf(wording));
      fields.getChildren().addAll(FormParts.caption(name), field);
    }
    return fields;
  }

  private static String keyOf(LessonWriter.Wording wording) {
    return switch (wording) {
      case TITLE -> "lecture.title";
      case CHAPTER -> "lecture.chapter";
      case QUESTION -> "lecture.question";
      case EXPLANATION -> "lecture.explanation";
      case TRY -> "lecture.try";
      case NOTICE -> "lecture.notice";
    };
  }

  /** It scrolls to whichever field has the focus, as a scroll pane does not by itself. */
  private Node column(Node content) {
    ScrollPane column = new ScrollPane(content);
    column.setFitToWidth(true);
    column.setPrefWidth(0);
    HBox.setHgrow(column, Priority.ALWAYS);
    sceneProperty()
        .flatMap(Scene::focusOwnerProperty)
        .subscribe(
            focused -> {
              if (focused != null && isWithin(focused, content)) {
                column.applyCss();
                column.layout();
                reveal(
                    column, content.sceneToLocal(focused.localToScene(focused.getLayoutBounds())));
              }
            });
    return column;
  }

  private static boolean isWithin(@Nullable Node node, Node holder) {
    return node != null && (node.equals(holder) || isWithin(node.getParent(), holder));
  }

  private static void reveal(ScrollPane column, Bounds field) {
    double seen = column.getViewportBounds().getHeight();
    double hidden = column.getContent().getLayoutBounds().getHeight() - seen;
    if (hidden > 0) {
      double top = column.getVvalue() * hidden;
      column.setVvalue(Math.min(field.getMinY(), Math.max(top, field.getMaxY() - seen)) / hidden);
    }
  }

  private void finish() {
    editor.finish().ifPresent(this::warn);
  }

  private void warn(String trouble) {
    message.setText(trouble);
    Styles.setState(message, "trouble", true);
  }

  /** One stray Esc must not lose what has been typed. */
  private void pressed(KeyEvent event) {
    if (event.getCode() == KeyCode.ESCAPE) {
      event.consume();
      if (revision.isChanged()) {
        warn(words.get("lecture.changed"));
      } else {
        editor.cancel();
      }
    } else if (event.getCode() == KeyCode.ENTER && event.isShortcutDown()) {
      event.consume();
      finish();
    }
  }
}
