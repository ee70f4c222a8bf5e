package dev.looplanes.ui.console;

import dev.looplanes.narration.Sentence;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Note;
import dev.looplanes.ui.common.FittedText;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.StackPane;

/** The small print under the console: how the run so far may differ from the real runtime's. */
final class NotesView extends StackPane {
  private final SentenceView text = new SentenceView();

  NotesView(ConsoleViewModel model, Words words) {
    setId("notes");
    Styles.styled(this, "notes").getChildren().add(new FittedText(text));
    Runnable update = () -> show(model.notes().getValue(), model.runtime(), words);
    model.notes().subscribe(notes -> update.run());
    words.onSwitch(update);
  }

  /** The height at which the text need not shrink. */
  double fullHeight(double width) {
    return snappedTopInset()
        + text.prefHeight(width - snappedLeftInset() - snappedRightInset())
        + snappedBottomInset();
  }

  private void show(List<Note> notes, Environment runtime, Words words) {
    List<Sentence.Fragment> fragments = new ArrayList<>();
    for (Note note : notes) {
      if (!fragments.isEmpty()) {
        fragments.add(new Sentence.Fragment("\n", false));
      }
      fragments.addAll(words.narrator().noteWithLine(note, runtime).fragments());
    }
    text.show(new Sentence(fragments));
    Styles.setShown(this, !notes.isEmpty());
  }
}
