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

  public void show(Sentence shown) {
    sentence = shown;
    setAccessibleText(shown.text());
    getChildren().setAll(shown.fragments().stream().map(SentenceView::piece).toList());
  }

  public String text() {
    return sentence.text();
  }

  private static Text piece(Sentence.Fragment fragment) {
    return Styles.styled(new Text(fragment.text()), fragment.code() ? "code" : "prose");
  }
}
