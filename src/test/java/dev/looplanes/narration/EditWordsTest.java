package dev.looplanes.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.analysis.Comparison;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.simulation.SearchedProgram;
import dev.looplanes.simulation.Servers;
import dev.looplanes.simulation.Settings;
import dev.looplanes.simulation.Simulation;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class EditWordsTest {
  private static final Settings SETTINGS = Settings.DEFAULT.withMaxOps(Settings.EDITING_MAX_OPS);
  private static final String TIMER = "setTimeout(() => console.log('t'), 0);\n";
  private static final String IMMEDIATE = "setImmediate(() => console.log('i'));\n";
  private static final String TICK = "process.nextTick(() => console.log('i'));\n";
  private static final String BEAT = "setTimeout(function beat() {}, 50);\n";
  private static final String BLOCK = "const end = Date.now() + 150;\nwhile (Date.now() < end);\n";

  private static SearchedProgram search(String program, Settings settings) {
    return SearchedProgram.explore(new Simulation(), new Source("main.js", program), settings);
  }

  private static String sentence(Comparison comparison) {
    return new Contrast(new Narrator(Locale.ENGLISH), comparison).sentence().text();
  }

  private static String sentence(String before, String after) {
    return sentence(search(before, SETTINGS).compareAcrossEdit(0, search(after, SETTINGS), 0));
  }

  @Test
  void linesThatOnlyMoveChangeNothing() {
    assertThat(sentence(BEAT + TICK, "// A comment.\n\n" + TICK + BEAT))
        .startsWith("Both print the same lines in the same order");
  }

  @Test
  void aTimerIsKnownAgainAfterItHasMoved() {
    assertThat(sentence(BEAT + BLOCK, "\n\nif (true) {\n  " + BEAT + "}"))
        .matches("beat runs 10\\d ms late before the change and on time after it\\.");
  }

  @Test
  void aTimerWhoseCallbackWasEditedGoesByItsLine() {
    assertThat(
            sentence(
                "setTimeout(() => console.log(1), 50);\n" + BLOCK,
                "\nsetTimeout(() => console.log(2), 50);"))
        .startsWith("The timer on line 2 runs 10")
        .endsWith("It prints 1 before the change and 2 after it.");
  }

  private static String ofServers(String before, String after, String... requests) {
    Settings settings = Servers.sending(requests);
    String server = "require('http').createServer((req, res) => {\n%s\n}).listen(3000);";
    return sentence(
        search(server.formatted(before), settings)
            .compareAcrossEdit(0, search(server.formatted(after), settings), 0));
  }

  @Test
  void aRequestThatGainsDoesNotHideOneThatLoses() {
    assertThat(
            ofServers(
                "if (req.url === '/slow') {" + BLOCK + "} res.end();",
                "if (req.url === '/slow') setTimeout(() => res.end(), 200); else res.end();",
                "GET /slow at 20 ms",
                "GET /health at 50 ms"))
        .matches(
            "/health answers in 12\\d ms before the change and in [\\d.]+ ms after it; /slow goes from 15\\d ms to 20\\d ms\\.");
  }

  @Test
  void anErrorOrNoAnswerDoesNotPassForAQuickAnswer() {
    assertThat(ofServers(BLOCK + "res.end();", "res.writeHead(500).end();", "POST /a at 20 ms"))
        .endsWith("POST /a answers with status 200 before the change and 500 after it.");
    assertThat(ofServers("res.end();", "req.socket.destroy();", "GET /a at 20 ms"))
        .endsWith("and goes unanswered after it.");
  }

  @Test
  void aRequestThatLooplanesCutOffIsNotCalledUnanswered() {
    String refused = "new Proxy({}, {}); res.end();";

    assertThat(ofServers(refused, "res.end();", "GET /a at 20 ms"))
        .contains("is stopped by Looplanes")
        .doesNotContain("unanswered");
    assertThat(ofServers(refused, ";" + refused, "GET /a at 20 ms"))
        .contains("is stopped by Looplanes");
  }

  @Test
  void aFixedOrderThatChangesIsSaidPlainly() {
    assertThat(sentence("console.log('t');\n" + TICK, TIMER + TICK))
        .isEqualTo("i now prints before t, not after it.");
  }

  @Test
  void aRaceIsNoEffectOfAnEdit() {
    SearchedProgram before = search(TIMER + IMMEDIATE, SETTINGS);
    Comparison otherOrder =
        before.compareAcrossEdit(0, search("\n" + TIMER + IMMEDIATE, SETTINGS), 1);

    assertThat(sentence(otherOrder)).contains("race both before and after the change");
    assertThat(otherOrder.differs()).isFalse();
  }

  @Test
  void anEditThatStartsOrEndsARaceIsSaidToDoThat() {
    assertThat(sentence(TIMER + IMMEDIATE, TIMER + TICK)).contains("was a race before the change");
    assertThat(sentence(TIMER + IMMEDIATE, "console.log('t');" + IMMEDIATE))
        .isEqualTo("t now always prints before i; before the change they raced.");
    assertThat(sentence("console.log('t');" + IMMEDIATE, TIMER + IMMEDIATE))
        .isEqualTo("t and i now race; before the change t was always first.");
  }

  @Test
  void timesThatArePrintedAreNotTakenForAnotherOrder() {
    assertThat(
            sentence(
                "console.log('at 1');console.log('at 2')",
                "console.log('at 2');console.log('at 3')"))
        .doesNotContain("now prints before");
  }

  @Test
  void silentCallbacksThatChangePlacesAreNotVouchedFor() {
    assertThat(
            sentence(
                "setImmediate(function a() {});\nsetImmediate(function b() {});",
                "setImmediate(function a() {});\nqueueMicrotask(function b() {});"))
        .isEqualTo("Here b now runs before a, which the output does not show and may be a race.");
  }

  @Test
  void anEndingComesBeforeTheLinesThatItCosts() {
    assertThat(sentence(TICK, TICK + "throw new Error('no');"))
        .isEqualTo("Before the change the program ends normally; now it fails with Error: no.");
    assertThat(sentence("throw new Error('no');", "\n\nthrow new Error('no');"))
        .startsWith("Both print the same");
  }
}
