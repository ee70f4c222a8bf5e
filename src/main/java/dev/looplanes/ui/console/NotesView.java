package dev.looplanes.ui.console;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.RequestWords;
import dev.looplanes.narration.Sentence;
import dev.looplanes.ui.common.FittedText;
import dev.looplanes.ui.common.SentenceView;
import dev.looplanes.ui.common.Styles;
import dev.looplanes.ui.common.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.layout.StackPane;

/**
 * The small print under the console: how the run so far may differ from the real runtime's, and the
 * last answer that a request got.
 */
final class NotesView extends StackPane {
  private final SentenceView text = new SentenceView();

  NotesView(ConsoleViewModel model, Words words) {
    setId("notes");
    Styles.styled(this, "notes").getChildren().add(new FittedText(text));
    Runnable update = () -> show(model, words);
    model.notes().subscribe(notes -> update.run());
    model.lastExchange().subscribe(update);
    words.onSwitch(update);
  }

  /** The height at which the text need not shrink. */
  double fullHeight(double width) {
    return snappedTopInset()
        + text.prefHeight(width - snappedLeftInset() - snappedRightInset())
        + snappedBottomInset();
  }

  private void show(ConsoleViewModel model, Words words) {
    Narrator narrator = words.narrator();
    List<Sentence> lines =
        Stream.concat(
                model.notes().get().stream()
                    .map(note -> narrator.noteWithLine(note, model.runtime())),
                Stream.ofNullable(model.lastExchange().get())
                    .map(new RequestWords(narrator.phrases())::of))
            .toList();
    List<Sentence.Fragment> fragments = new ArrayList<>();
    for (Sentence line : lines) {
      if (!fragments.isEmpty()) {
        fragments.add(new Sentence.Fragment("\n", false));
      }
      fragments.addAll(line.fragments());
    }
    text.show(new Sentence(fragments));
    Styles.setShown(this, !lines.isEmpty());
  }
}
