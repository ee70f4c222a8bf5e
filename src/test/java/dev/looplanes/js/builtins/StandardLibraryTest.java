package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.UNDEFINED;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.looplanes.js.builtins.iterator.IteratorHelper;
import dev.looplanes.js.builtins.json.JsonBuiltins;
import dev.looplanes.js.builtins.object.ReflectBuiltins;
import dev.looplanes.js.value.Halt;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Intrinsic;
import dev.looplanes.js.vm.Realm;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StandardLibraryTest {
  /** What V8 or the web platform adds, and ECMA-262 does not describe. */
  private static final Set<String> BEYOND_THE_SPECIFICATION =
      Set.of("captureStackTrace", "stackTraceLimit", "prepareStackTrace", "structuredClone");

  private final TestRealm world = new TestRealm();

  static Stream<Builtin> rows() {
    return Stream.concat(
            Arrays.stream(StandardClass.values())
                .flatMap(type -> Stream.of(type.statics(), type.members())),
            Stream.of(
                ErrorBuiltins.Rows.STATICS,
                ErrorBuiltins.Rows.MEMBERS,
                MathBuiltins.MEMBERS,
                JsonBuiltins.MEMBERS,
                ReflectBuiltins.MEMBERS,
                IteratorHelper.MEMBERS,
                GlobalFunctions.MEMBERS))
        .flatMap(List::stream);
  }

  @Test
  void everyRowCitesItsSectionOrIsRefused() {
    rows()
        .filter(row -> !BEYOND_THE_SPECIFICATION.contains(row.key().toString()))
        .forEach(
            row -> {
              if (row.section().isEmpty()) {
                assertThatThrownBy(
                        () ->
                            ((JsFunction) row.property().apply(world.realm()).read(UNDEFINED))
                                .call(UNDEFINED))
                    .as("%s", row.key())
                    .isInstanceOf(Halt.Unsupported.class)
                    .hasMessageContaining(row.key().toString());
              } else {
                assertThat(row.section())
                    .as("%s", row.key())
                    .matches("sec-[\\w.%-]+|String\\.prototype\\.trim(left|right)");
              }
            });
  }

  @Test
  void whatNeedsIntlIsRefused() {
    assertThatThrownBy(() -> world.invoke(number(1), "toLocaleString", string("de-DE")))
        .isInstanceOf(Halt.Unsupported.class)
        .hasMessageContaining("Intl");
    assertThatThrownBy(() -> world.invoke(string("я"), "localeCompare", string("a")))
        .isInstanceOf(Halt.Unsupported.class)
        .hasMessageContaining("Intl");
  }

  @Test
  void dateTextThatV8WouldGuessAtIsRefused() {
    assertThatThrownBy(() -> world.construct("Date", string("room 1")))
        .isInstanceOf(Halt.Unsupported.class);
  }

  @Test
  void aCloneBelongsToTheTargetRealm() {
    Realm target = new TestRealm().realm();

    JsArray copy =
        (JsArray) StructuredClone.copy(world.realm().newArray(world.construct("Map")), target);

    assertThat(copy.prototype()).isSameAs(target.prototype(Intrinsic.ARRAY));
    assertThat(((JsObject) copy.getIndex(0)).prototype()).isSameAs(target.prototype(Intrinsic.MAP));
  }
}
