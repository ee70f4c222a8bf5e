package dev.looplanes.ui.common;

import dev.looplanes.narration.Sentence;
import java.util.List;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;

/** A sentence, with its pieces of code in monospace. */
public final class SentenceView extends TextFlow {
  private Sentence sentence = new Sentence(List.of());

  public SentenceView() {
    Styles.styled(this, "sentence");
  }

  /** The pieces are prose and code by turns, and are kept, since styling a new one is slow. */
  public void show(Sentence shown) {
    sentence = shown;
    setAccessibleText(shown.text());
    int next = 0;
    for (Sentence.Fragment fragment : shown.fragments()) {
      if (isCode(next) != fragment.code()) {
        fill(next++, "");
      }
      fill(next++, fragment.text());
    }
    while (next < getChildren().size()) {
      fill(next++, "");
    }
  }

  public String text() {
    return sentence.text();
  }

  private static boolean isCode(int place) {
    return place % 2 == 1;
  }

  private void fill(int place, String text) {
    if (place == getChildren().size()) {
      getChildren().add(Styles.styled(new Text(), isCode(place) ? "code" : "prose"));
    }
    Text piece = (Text) getChildren().get(place);
    piece.setText(text);
    Styles.setShown(piece, !text.isEmpty());
  }
}
