package dev.looplanes.ui.lessons;

import dev.looplanes.lessons.Lesson;
import dev.looplanes.ui.common.Styles;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** Shrinks the editor's text a little, if that lets the whole of a lesson's program show. */
public final class FittedCode extends StackPane {
  private static final int SMALLEST_PERCENT = 76;

  /** One line of code at full size, never shown. */
  private final Label ruler = Styles.label("0", "code-ruler");

  public FittedCode(Region editor, LessonViewModel model, ObservableValue<Boolean> keepsItsSize) {
    super(editor);
    ruler.setVisible(false);
    getChildren().add(ruler);
    setMinHeight(0);
    setPrefHeight(0);
    Runnable fit =
        () -> {
          int percent = keepsItsSize.getValue() ? 100 : percentFor(model.lesson().getValue());
          editor.setStyle("-fx-font-size: " + ruler.getFont().getSize() * percent / 100 + "px;");
        };
    // Later, because a style that is set during layout reaches only some of the lines.
    Stream.of(keepsItsSize, model.lesson(), ruler.heightProperty(), ruler.fontProperty())
        .forEach(cause -> cause.subscribe((before, now) -> Platform.runLater(fit)));
    // An error that appears below must not move the line that is being typed.
    Stream.of(heightProperty(), editor.focusWithinProperty())
        .forEach(
            cause ->
                cause.subscribe(
                    (before, now) -> {
                      if (!editor.isFocusWithin()) {
                        Platform.runLater(fit);
                      }
                    }));
  }

  private int percentFor(@Nullable Lesson lesson) {
    if (lesson == null || ruler.getHeight() == 0) {
      return 100;
    }
    long lines =
        Math.max(
            lesson.program().text().lines().count(),
            lesson.experiment().program().text().lines().count());
    // The editor's padding takes about one line more, and it rounds each line up to a pixel.
    double line = Math.floor(getHeight() / (lines + 1));
    int fitting = (int) (100 * (line - 1) / ruler.getHeight());
    return Math.max(SMALLEST_PERCENT, Math.min(100, fitting));
  }
}
