package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;

import dev.looplanes.narration.Sentence.Fragment;
import dev.looplanes.trace.Environment;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The messages of one language, from a folder that has a properties file for each topic. In a
 * message, {@code {0}} stands for an argument and backticks enclose code. Arguments are never
 * searched for either, so the user's text stays as it is.
 */
public final class Messages {
  private static final Pattern MARK = Pattern.compile("`|\\{(\\d)}");
  private static final int MOST_PLACES = 3;

  private final Map<String, String> byKey = new HashMap<>();
  private final ResourceBundle numbers;
  private Locale locale = Locale.ENGLISH;

  public Messages(String folder, List<String> topics, Locale wanted) {

    for (String topic : topics) {
      ResourceBundle bundle = bundle(folder + "." + topic, wanted);
      for (String key : bundle.keySet()) {
        // A language that has no singular must not inherit the English one.
        if (!key.endsWith(".one")
            || ((PropertyResourceBundle) bundle).handleGetObject(key) != null) {
          byKey.put(key, bundle.getString(key));
        }
      }
      locale = bundle.getLocale().equals(Locale.ROOT) ? locale : bundle.getLocale();
    }
    numbers = bundle("dev.looplanes.narration.messages", wanted);
  }

  /** Never in the system's language instead. A module, as installed, may use no bundle control. */
  private static ResourceBundle bundle(String name, Locale wanted) {
    ResourceBundle found = ResourceBundle.getBundle(name, wanted);
    return found.getLocale().getLanguage().equals(wanted.getLanguage())
        ? found
        : ResourceBundle.getBundle(name, Locale.ROOT);
  }

  /** The language that is there, which may not be the one that was wanted. */
  public Locale locale() {
    return locale;
  }

  public String get(String key) {
    return requireNonNull(byKey.get(key), key);
  }

  /** The key of the runtime's own wording, where it has one: its id, a dot and the usual key. */
  public String keyOn(Environment runtime, String key) {
    String own = runtime.id() + "." + key;
    return byKey.containsKey(own) ? own : key;
  }

  public Set<String> keys() {
    return Collections.unmodifiableSet(byKey.keySet());
  }

  /** An argument is a sentence, a number or plain text. */
  public Sentence say(String key, Object... arguments) {
    String message = get(key);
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
        append(fragments, textOf(argument), code);
      }
    }
    append(fragments, message.substring(copied), false);
    return new Sentence(fragments);
  }

  /**
   * The count is argument 0. If it is 1, the key's {@code .one} form is used where there is one.
   */
  public Sentence counted(Environment runtime, String key, long count, Object... arguments) {
    String form = count == 1 && byKey.containsKey(key + ".one") ? key + ".one" : key;
    return say(
        keyOn(runtime, form), Stream.concat(Stream.of(count), Arrays.stream(arguments)).toArray());
  }

  private String textOf(Object argument) {
    if (argument instanceof Double fraction) {
      return number(fraction, MOST_PLACES);
    }
    return argument instanceof Number whole ? count(whole.longValue()) : String.valueOf(argument);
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
      digits.insert(at, numbers.getString("number.group"));
    }
    return digits.toString();
  }

  /** To at most that many decimal places. */
  String number(double value, int places) {
    String plain =
        BigDecimal.valueOf(value)
            .setScale(places, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString();
    int point = plain.indexOf('.');
    return point < 0
        ? count(Long.parseLong(plain))
        : count(Long.parseLong(plain.substring(0, point)))
            + numbers.getString("number.point")
            + plain.substring(point + 1);
  }
}
