package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.ui.common.SentenceView;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class NotesFlowTest extends WindowRig {
  private List<String> notes() {
    return shown("#notes .sentence").stream().map(node -> ((SentenceView) node).text()).toList();
  }

  @Test
  void aNoteShowsUnderTheConsoleFromItsStepAndOnlyOnItsRun() {
    load("console.log('start');\nfetch('https://a.example');");
    await(() -> assertThat(notes()).isEmpty());

    click("#to-end");
    await(
        () ->
            assertThat(notes())
                .singleElement()
                .asString()
                .startsWith("Line 2: Looplanes uses no network"));

    load("console.log('plain');");
    click("#to-end");
    await(
        () -> {
          assertThat(texts(".printed")).containsExactly("plain");
          assertThat(notes()).isEmpty();
        });

    load("require('http').createServer((req, res) => res.end('hello')).listen(80);");
    click("#send-request");
    press(KeyCode.ENTER);
    press(KeyCode.ESCAPE);
    await(() -> assertThat(shown("#send-request")).isEmpty());
    click("#to-end");
    await(() -> assertThat(notes()).singleElement().asString().endsWith(": hello"));
  }
}
