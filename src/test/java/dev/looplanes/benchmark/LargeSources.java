package dev.looplanes.benchmark;

import dev.looplanes.js.syntax.Source;
import java.util.LinkedHashMap;
import java.util.Map;

/** Sources near the limit on size, each of which repeats one construct. */
final class LargeSources {
  private static final int ROOM = Source.MAX_LENGTH - 1000;

  private LargeSources() {}

  /** The share is of the largest source. */
  static Map<String, String> byName(double share) {
    int room = (int) (ROOM * share);
    Map<String, String> sources = new LinkedHashMap<>();
    sources.put("constants", repeat("const v# = #;\n", room));
    sources.put("one line", repeat("let v# = #; ", room));
    sources.put("blocks", repeat("{ const v = #; }\n", room));
    sources.put("functions", repeat("function f#() { return #; }\nf#();\n", room));
    sources.put("closures", repeat("const v# = #, f# = () => v#;\n", room));
    sources.put("classes", repeat("class C# { x = #; m() {} }\nnew C#().m();\n", room));
    sources.put("methods", "class C {\n" + repeat("m#() {} f# = #;\n", room) + "}\nnew C();");
    sources.put("handlers", repeat("try { throw #; } catch {}\n", room));
    sources.put("loops", repeat("for (let i = 0; i < 2; i++) Date.now();\n", room));
    sources.put("cases", "switch (-1) {\n" + repeat("case #: break;\n", room) + "}");
    sources.put("an object", "const o = {\n" + repeat("k#: #,\n", room) + "};");
    sources.put("a pattern", "const {\n" + repeat("k#,\n", room) + "...rest } = process;");
    sources.put(
        "a template", "`" + repeat("${#}", room / 50) + "`;\n`" + "text ".repeat(room / 6) + "`;");
    sources.put(
        "chains", repeat("Promise.resolve()" + ".then(() => #)".repeat(1500) + ";\n", room));
    sources.put("timers", repeat("setTimeout(() => console.log(#), #);\n", room));
    sources.put("awaits", repeat("await #;\n", room));
    sources.put("regular expressions", repeat("/a#/.test('a');\n", room));
    sources.put("a BigInt", "const n = " + "7".repeat(room) + "n;");
    return sources;
  }

  /** Copies of the text, each with its own number for the #. */
  static String repeat(String text, int room) {
    StringBuilder source = new StringBuilder();
    for (int number = 0; ; number++) {
      String copy = text.replace("#", String.valueOf(number));
      if (source.length() + copy.length() > room) {
        return source.toString();
      }
      source.append(copy);
    }
  }
}
