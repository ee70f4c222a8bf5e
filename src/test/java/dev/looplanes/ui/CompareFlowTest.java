package dev.looplanes.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.ui.common.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CompareFlowTest extends WindowRig {
  private static final String QUEUES =
      "process.nextTick(() => console.log('tick'));\nPromise.resolve().then(() => console.log('promise'));";

  private void awaitSides(String first, String second, String sentence) {
    await(
        () -> {
          assertThat(String.join(" ", texts("#output-first .printed"))).isEqualTo(first);
          assertThat(String.join(" ", texts("#output-second .printed"))).isEqualTo(second);
          assertThat(text("#difference .sentence")).contains(sentence);
        });
  }

  @Test
  void moduleSystemsAreComparedFollowEditsAndExport() throws IOException {
    load(QUEUES);
    click("#compare");

    awaitSides("tick promise", "promise tick", "body is itself a microtask");
    await(
        () ->
            assertThat(shown(".side-output .list-cell"))
                .filteredOn(
                    cell ->
                        cell.getPseudoClassStates().contains(PseudoClass.getPseudoClass("differs")))
                .extracting(Node::getAccessibleText)
                .containsExactly("tick", "promise"));

    Path picture = folder.resolve("both.svg");
    dialogs.path = picture;
    click("#export");
    click("#export-save");
    await(() -> assertThat(shown(".export")).isEmpty());
    assertThat(Files.readString(picture)).contains("Output: CommonJS", "Output: ES module");

    load("console.log('same')");
    awaitSides("same", "same", "the same callbacks in the same order");

    click("#compare-edit");
    awaitSides("same", "same", "Edit the program");
    paste("// New.\nconsole.log('same')\nconsole.log('more');");
    awaitSides("same", "same more", "more is printed only after the change");
    await(
        () ->
            assertThat(shownIn("changed", ".gutter"))
                .map(gutter -> ((Label) gutter.lookup(".line-number")).getText().strip())
                .containsExactly("1", "3"));
    click("#unpin");
    await(() -> assertThat(shown("#timeline")).hasSize(1));
  }

  @Test
  void runtimesAndOrdersAreCompared() {
    load(
        "for (const n of 'ab') setImmediate(() => { console.log(n); process.nextTick(() => console.log('t')); });");
    press(KeyCode.F6);
    click("#compare-runtimes");
    awaitSides("a t b t", "a b t t", "On Node 10 the queues are not drained between immediates");

    click("#compare-orders");
    awaitSides("a t b t", "a t b t", "Only one order was found");

    load("setTimeout(() => console.log('t'));\nsetImmediate(() => console.log('i'));");
    awaitSides("i t", "t i", "the 1 ms timer on line 1 was not yet due");
  }

  @Test
  void eachProgramStartsFromWhatSuitsItAndKeepsTheUsersChoice() {
    openLesson("timeout-or-immediate");
    strike(Command.COMPARE);
    awaitAxis("#compare-orders");
    openLesson("tour");
    strike(Command.COMPARE);
    awaitAxis("#compare-module-systems");
    click("#compare-runtimes");
    strike(Command.COMPARE);
    strike(Command.COMPARE);
    awaitAxis("#compare-runtimes");
  }

  private void awaitAxis(String button) {
    await(
        () -> {
          assertThat(shown("#output-second .printed")).isNotEmpty();
          assertThat(shownIn("selected", button)).hasSize(1);
        });
  }
}
