package dev.looplanes.narration;

import dev.looplanes.narration.Sentence.Fragment;
import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Resource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The narrator's messages for one runtime, and the names and units that recur in them. */
public final class Phrases {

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
          "worksheets",
          "pictures",
          "player",
          "stage",
          "promises",
          "modules",
          "misconceptions",
          "why",
          "requests",
          "findings");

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
    return family + "." + nameOf(member);
  }

  /** {@code NEXT_TICK} is {@code next-tick}. */
  public static String nameOf(Enum<?> member) {
    return member.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Those that are not empty, with dots between them. */
  public static String joined(String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(" · "));
  }

  public Sentence say(String key, Object... arguments) {
    return bundle.say(bundle.keyOn(runtime, key), arguments);
  }

  public String text(String key, Object... arguments) {
    return say(key, arguments).text();
  }

  /** See {@link Messages#counted}. */
  public Sentence counted(String key, long count, Object... arguments) {
    return bundle.counted(runtime, key, count, arguments);
  }

  String count(long count) {
    return bundle.count(count);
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
      return text("unit.seconds", bundle.number(seconds, 1));
    }
    if (seconds < 7_200) {
      return text("unit.minutes", bundle.number(seconds / 60, 1));
    }
    return seconds < 172_800
        ? text("unit.hours", bundle.number(seconds / 3_600, 1))
        : text("unit.days", bundle.number(seconds / 86_400, 1));
  }

  /** A reading of the clock, fine enough to tell one iteration from the next. */
  String instant(long nanos) {
    return nanos < 1_000_000_000L
        ? text("unit.milliseconds", bundle.number(nanos / 1e6, nanos < 10_000_000 ? 2 : 1))
        : duration(nanos);
  }

  private String rounded(double value) {
    return bundle.number(value, value < 1 ? 2 : value < 10 ? 1 : 0);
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
