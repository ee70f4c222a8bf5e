package dev.looplanes.analysis.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.looplanes.js.syntax.Source;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FileDiffTest {
  private static FileDiff diff(String before, String after) {
    return new FileDiff(new Source("a.js", before), new Source("b.js", after));
  }

  @Test
  void theCommonSubsequenceIsCommonAndLongest() {
    Random random = new Random(1);
    for (int round = 0; round < 2000; round++) {
      List<String> a = random.ints(random.nextInt(9), 0, 3).mapToObj(Integer::toString).toList();
      List<String> b = random.ints(random.nextInt(9), 0, 3).mapToObj(Integer::toString).toList();
      int[] partners = CommonSubsequence.of(a, b);
      int[] kept = IntStream.range(0, a.size()).filter(i -> partners[i] >= 0).toArray();

      assertThat(Arrays.stream(kept)).allMatch(i -> a.get(i).equals(b.get(partners[i])));
      assertThat(Arrays.stream(kept).map(i -> partners[i]).toArray())
          .isSorted()
          .doesNotHaveDuplicates()
          .hasSize(longest(a, b));
    }
  }

  private static int longest(List<String> a, List<String> b) {
    int[][] table = new int[a.size() + 1][b.size() + 1];
    for (int i = 0; i < a.size(); i++) {
      for (int j = 0; j < b.size(); j++) {
        table[i + 1][j + 1] =
            a.get(i).equals(b.get(j))
                ? table[i][j] + 1
                : Math.max(table[i][j + 1], table[i + 1][j]);
      }
    }
    return table[a.size()][b.size()];
  }

  @Test
  void codeIsFollowedThroughIndentingMovingAndEditing() {
    String before = "one();\ntwo();\nthree();\nwait(five, 1);\ngone();";
    String after = "three();\nif (x) {\n  one();\n  two();\n}\nlet y = wait(five, 2);";
    FileDiff diff = diff(before, after);

    for (String word : List.of("one", "two", "three", "wait", "five")) {
      assertThat(diff.follow(before.indexOf(word))).as(word).isEqualTo(after.indexOf(word));
    }
    assertThat(diff.follow(before.indexOf("gone"))).isEqualTo(-1);
    assertThat(diff.changedLines()).containsExactlyInAnyOrder(1, 2, 5, 6);
  }

  @Test
  void aLongTextThatIsWhollyReplacedIsAllChanged() {
    assertThat(diff("a\n".repeat(20_000), "b\n".repeat(20_000)).changedLines()).hasSize(20_000);
  }
}
