package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuiltinLimitsTest {
  private final TestRealm world = new TestRealm(5_000_000);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fill",
        "reverse",
        "sort",
        "toSorted",
        "toReversed",
        "includes",
        "indexOf",
        "lastIndexOf",
        "slice",
        "concat",
        "flat",
        "join",
        "unshift",
        "splice"
      })
  void aMethodOnAHugeSparseArrayStops(String method) {
    JsObject huge = world.construct("Array", number(1e9));
    Value argument = method.contains("ort") ? UNDEFINED : string("");

    assertThatThrownBy(() -> world.invoke(huge, method, argument))
        .isInstanceOfAny(Halt.OutOfWork.class, Halt.OutOfMemory.class);
  }

  @Test
  void listingTheKeysOfAHugeHalfFilledArrayStops() {
    TestRealm roomy = new TestRealm();
    Value huge =
        roomy.invoke(
            roomy.construct("Array", number(1e7)), "fill", number(0), number(0), number(2e6));

    assertThatThrownBy(() -> roomy.invoke(roomy.at("Object"), "entries", huge))
        .isInstanceOf(Halt.OutOfMemory.class);
  }

  @Test
  void aHugeArrayLikeStops() {
    JsObject huge = world.realm().newObject();
    huge.put("length", number(1e9));

    assertThatThrownBy(() -> world.invoke(world.at("Array"), "from", huge))
        .isInstanceOf(Halt.OutOfWork.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"repeat", "padStart", "padEnd"})
  void textThatOnlyV8CouldHoldStopsTheRun(String method) {
    assertThatThrownBy(() -> world.invoke(string("x"), method, number(1e8)))
        .isInstanceOf(Halt.OutOfMemory.class);
  }

  @Test
  void aSlowTextSearchIsCharged() {
    assertThatThrownBy(
            () ->
                world.invoke(
                    string("a".repeat(100_000)), "indexOf", string("a".repeat(50_000) + "b")))
        .isInstanceOf(Halt.OutOfWork.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"^(a+)+$", "^(a|a)*$", "^(\\w*\\s?)+$", "^(a|aa)+$"})
  void aBacktrackingPatternIsCharged(String pattern) {
    assertThatThrownBy(() -> test(pattern, "a".repeat(40) + "!"))
        .isInstanceOf(Halt.OutOfWork.class);
  }

  @Test
  void backtrackingThatReadsNothingIsCharged() {
    assertThatThrownBy(() -> test("(?:|)".repeat(60) + "a", "b"))
        .isInstanceOf(Halt.OutOfWork.class);
  }

  @Test
  void aMatchCanBeCancelled() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> test("^(a+)+$", "a".repeat(40) + "!"))
          .isInstanceOf(Halt.Cancelled.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void aMatchTooDeepForJavaIsRefused() {
    assertThatThrownBy(() -> test("(a|b)*", "a".repeat(500_000)))
        .isInstanceOf(Halt.Unsupported.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(?:(a)|b)*\\1", "(?<=(a+))b", "(|a)+", "(?i:a)"})
  void aPatternThatJavaWouldMatchDifferentlyIsRefused(String pattern) {
    assertThatThrownBy(() -> test(pattern, "ab"))
        .isInstanceOf(Halt.Unsupported.class)
        .hasMessageContaining("RegExp");
  }

  private Value test(String pattern, String text) {
    return world.invoke(world.construct("RegExp", string(pattern)), "test", string(text));
  }
}
