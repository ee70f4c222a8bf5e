package dev.looplanes.narration;

import dev.looplanes.narration.Sentence.Fragment;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Resource;
import dev.looplanes.trace.Task;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The message bundle. In a message, {@code {0}} stands for an argument and backticks enclose code.
 * Arguments are never searched for either, so the user's text stays as it is.
 */
public final class Phrases {
  private static final Pattern MARK = Pattern.compile("`|\\{(\\d)}");

  static final List<String> TOPICS =
      List.of(
          "messages",
          "endings",
          "hints",
          "notes",
          "verdicts",
          "browser",
          "comparison",
          "lessons",
          "answers",
          "pictures",
          "stage");

  private final Messages bundle;

  private final Environment runtime;

  Phrases(Locale locale) {
    this(new Messages("dev.looplanes.narration", TOPICS, locale), Environment.NODE);
  }

  private Phrases(Messages bundle, Environment runtime) {
    this.bundle = bundle;
    this.runtime = runtime;
  }

  /** These phrases, with the runtime's own wording wherever it has one. */
  public Phrases on(Environment other) {
    return new Phrases(bundle, other);
  }

  Set<String> keys() {
    return bundle.keys();
  }

  /** The key of one member of a family: {@code lane.name.next-tick}. */
  public static String key(String family, Enum<?> member) {
    return family + "." + member.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** An argument is a sentence, a whole number or plain text. */
  public Sentence say(String key, Object... arguments) {
    String message = bundle.get(bundle.keyOn(runtime, key));
    List<Fragment> fragments = new ArrayList<>();
    boolean code = false;
    int copied = 0;
    for (Matcher mark = MARK.matcher(message); mark.find(); copied = mark.end()) {
      append(fragments, message.substring(copied, mark.start()), code);
      if (mark.group(1) == null) {
        code = !code;
        continue;
      }
      Object argument = arguments[Integer.parseInt(mark.group(1))];
      if (argument instanceof Sentence sentence) {
        sentence.fragments().forEach(part -> append(fragments, part.text(), part.code()));
      } else {
        append(
            fragments, argument instanceof Number n ? count(n.longValue()) : "" + argument, code);
      }
    }
    append(fragments, message.substring(copied), false);
    return new Sentence(fragments);
  }

  public String text(String key, Object... arguments) {
    return say(key, arguments).text();
  }

  /**
   * The count is argument 0. If it is 1, the key's {@code .one} form is used where there is one.
   */
  public Sentence counted(String key, long count, Object... arguments) {
    return say(
        count == 1 && keys().contains(key + ".one") ? key + ".one" : key,
        Stream.concat(Stream.of(count), Arrays.stream(arguments)).toArray());
  }

  private static void append(List<Fragment> fragments, String text, boolean code) {
    int last = fragments.size() - 1;
    if (last >= 0 && fragments.get(last).code() == code) {
      fragments.set(last, new Fragment(fragments.get(last).text() + text, code));
    } else if (!text.isEmpty()) {
      fragments.add(new Fragment(text, code));
    }
  }

  /** Digits are grouped as the bundle's language does it, which need not be the locale's. */
  String count(long count) {
    StringBuilder digits = new StringBuilder(Long.toString(count));
    for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, bundle.get("number.group"));
    }
    return digits.toString();
  }

  /** In the unit that suits it, to about two digits; milliseconds stay whole up to ten seconds. */
  String duration(long nanos) {
    if (nanos > 0 && nanos < 9_950) {
      return text("unit.microseconds", rounded(Math.max(nanos, 100) / 1e3));
    }
    if (nanos < 9_999_500_000L) {
      return text("unit.milliseconds", rounded(nanos / 1e6));
    }
    double seconds = nanos / 1e9;
    if (seconds < 600) {
      return text("unit.seconds", decimal(seconds, 1));
    }
    if (seconds < 7_200) {
      return text("unit.minutes", decimal(seconds / 60, 1));
    }
    return seconds < 172_800
        ? text("unit.hours", decimal(seconds / 3_600, 1))
        : text("unit.days", decimal(seconds / 86_400, 1));
  }

  /** A reading of the clock, fine enough to tell one iteration from the next. */
  String instant(long nanos) {
    return nanos < 1_000_000_000L
        ? text("unit.milliseconds", decimal(nanos / 1e6, nanos < 10_000_000 ? 2 : 1))
        : duration(nanos);
  }

  private String rounded(double value) {
    return decimal(value, value < 1 ? 2 : value < 10 ? 1 : 0);
  }

  private String decimal(double value, int places) {
    String plain =
        BigDecimal.valueOf(value)
            .setScale(places, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString();
    int point = plain.indexOf('.');
    return point < 0
        ? count(Long.parseLong(plain))
        : count(Long.parseLong(plain.substring(0, point)))
            + bundle.get("number.point")
            + plain.substring(point + 1);
  }

  String alive(Map<Resource, Integer> alive) {
    return String.join(", ", counts(alive));
  }

  /** As the list above, but fit to stand in a sentence. */
  String aliveInProse(Map<Resource, Integer> alive) {
    List<String> parts = counts(alive);
    int last = parts.size() - 1;
    return last == 0
        ? parts.get(0)
        : text("alive.and", String.join(", ", parts.subList(0, last)), parts.get(last));
  }

  private List<String> counts(Map<Resource, Integer> alive) {
    List<String> parts =
        Arrays.stream(Resource.values())
            .filter(resource -> alive.getOrDefault(resource, 0) > 0)
            .map(kind -> counted(key("alive", kind), alive.getOrDefault(kind, 0)).text())
            .toList();
    return parts.isEmpty() ? List.of(text("alive.nothing")) : parts;
  }

  String laneName(Lane lane) {
    return text(key("lane.name", lane));
  }

  /** Whether a label is a function's name, and not the gist of its body or a file's name. */
  public static boolean isName(String label) {
    return label.codePoints().allMatch(Character::isJavaIdentifierPart);
  }

  /** What to call a callback in the middle of a sentence. */
  Sentence name(Task task) {
    return switch (task.kind()) {
      case SCRIPT -> say("name.script");
      case MODULE_BODY -> say("name.module-body");
      case AWAIT ->
          isName(task.label())
              ? say("name.await", task.label())
              : say("name.await-on-line", task.line());
      case PASS_ALONG -> say("name.pass-along", task.line());
      case CALL_THEN, ADOPT_RESULT, PROMISE_STEP -> say("name.promise-step");
      case PAINT -> say("name.paint", task.label());
      case COMBINATOR -> say("name.combinator", task.detail());
      default -> Sentence.code(task.label());
    };
  }

  Sentence capitalised(Sentence sentence) {
    List<Fragment> fragments = new ArrayList<>(sentence.fragments());
    if (!fragments.isEmpty() && !fragments.get(0).code()) {
      String text = fragments.get(0).text();
      fragments.set(
          0,
          new Fragment(
              text.substring(0, 1).toUpperCase(bundle.locale()) + text.substring(1), false));
    }
    return new Sentence(fragments);
  }
}
