package dev.looplanes.ui.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.lessons.Course;
import dev.looplanes.lessons.Lesson;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Hint;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a text, a bar is the caret, two bars enclose the selection, and ¶ ends a line. */
class EditingAidsTest {
  private final Pairs pairs = new Pairs();
  private String text = "";
  private int anchor;
  private int caret;

  private void start(String marked) {
    text = marked.replace("|", "").replace('¶', '\n');
    anchor = marked.indexOf('|');
    caret = Math.max(anchor, marked.lastIndexOf('|') - 1);
  }

  private String marked() {
    StringBuilder marked = new StringBuilder(text).insert(caret, '|');
    return (anchor == caret ? marked : marked.insert(anchor, '|')).toString().replace('\n', '¶');
  }

  private void apply(TextEdit edit) {
    for (int i = edit.replacements().size() - 1; i >= 0; i--) {
      Hint.Edit one = edit.replacements().get(i);
      text = text.substring(0, one.start()) + one.text() + text.substring(one.end());
      pairs.follow(one.start(), one.end() - one.start(), one.text().length());
    }
    anchor = edit.anchor();
    caret = edit.caret();
  }

  private void type(String keys) {
    for (int i = 0; i < keys.length(); i++) {
      char key = keys.charAt(i);
      if (key == '⌫') {
        apply(pairs.deleteBefore(text, caret).orElse(TextEdit.of(caret - 1, caret, "", caret - 1)));
      } else if (!pairs.type(text, anchor, caret, key, this::apply)) {
        apply(TextEdit.of(anchor, caret, String.valueOf(key), anchor + 1));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '~',
      textBlock =
          """
          f|          → (['     → f(['|'])
          f|          → ('a')   → f('a')|
          f|          → ([⌫     → f(|)
          f(g(|)      → )       → f(g()|)
          f(|)        → ⌫       → f|)
          |a + b|     → (       → (|a + b|)
          |a          → (       → (|a
          // a |      → ('      → // a ('|
          /* | */     → [       → /* [| */
          'a | b'     → ("      → 'a ("| b'
          /a| b/      → (       → /a(| b/
          `${f|}`     → (       → `${f(|)}`
          |           → 'a\\'   → 'a\\'|'
          |           → (')     → (')|')
          ca|         → '⌫⌫á    → cá|
          t|          → [⌫ơ     → tơ|
          """)
  void bracketsAndQuotesComeInPairsOnlyInCode(String before, String keys, String after) {
    start(before);
    type(keys);

    assertThat(marked()).isEqualTo(after);
  }

  @Test
  void everyLessonTypedInFullComesOutAsItWasTyped() {
    for (Lesson lesson : Course.bundled().lessons()) {
      start("|");
      pairs.forget();
      type(lesson.program().text());

      assertThat(text).isEqualTo(lesson.program().text());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      textBlock =
          """
          a|b                  → // a|b
          x¶  // a|b           → x¶  a|b
          x¶  //|a             → x¶  |a
          i|f¶¶  b¶|c          → // i|f¶¶//   b¶|c
          x¶  /|/ a¶  b|       → x¶  // /|/ a¶  // b|
          a¶|                  → a¶// |
          """)
  void linesBecomeCommentsAndCodeAgain(String before, String after) {
    start(before);
    apply(LineComments.toggle(text, anchor, caret));

    assertThat(marked()).isEqualTo(after);
  }

  @Test
  void findingIsLiteralAndGoesRound() {
    start("a.B aXb |a.b Đi");
    Matches matches = new Matches(text, "a.b", false);

    assertThat(matches.next(9).orElseThrow().anchor()).isZero();
    assertThat(matches.previous(0).orElseThrow().anchor()).isEqualTo(8);
    assertThat(matches.placeOf(8, 11)).isEqualTo(2);
    assertThat(matches.placeOf(4, 7)).isZero();
    assertThat(new Matches(text, "a.b", true).count()).isOne();
    assertThat(new Matches(text, "đi", false).count()).isOne();
    assertThat(new Matches(text, "", false).next(0)).isEmpty();
    assertThat(matches.replaceAll("$1").orElseThrow().merged(text))
        .isEqualTo(new Hint.Edit(0, 11, "$1 aXb $1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '→',
      quoteCharacter = '~',
      textBlock =
          """
          NODE    → seti|        → setInterval TIMERS, setImmediate CHECK
          BROWSER → setI|        → setInterval TASKS
          BROWSER → requestA|    → requestAnimationFrame ANIMATION_FRAMES
          NODE    → nextT|       → process.nextTick NEXT_TICK
          NODE    → f().th|      → .then MICROTASK
          NODE    → que|         → queueMicrotask MICROTASK
          NODE_10 → que|         → ~~
          NODE    → se|          → ~~
          NODE    → setTimeout|  → ~~
          NODE    → set|Timeout  → ~~
          NODE    → map.set|     → ~~
          NODE    → const que|   → ~~
          NODE    → // set|      → ~~
          NODE    → 'set|'       → ~~
          """)
  void completionOffersTheRuntimesOwnApis(Environment runtime, String before, String offered) {
    start(before);

    assertThat(
            Completion.at(text, caret, runtime).stream()
                .map(one -> one.name() + " " + one.lane())
                .collect(Collectors.joining(", ")))
        .isEqualTo(offered);
  }
}
