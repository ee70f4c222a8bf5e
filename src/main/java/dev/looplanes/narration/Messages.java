package dev.looplanes.narration;

import static java.util.Objects.requireNonNull;

import dev.looplanes.trace.Environment;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.Set;

/** The messages of one language, from a folder that has a properties file for each topic. */
public final class Messages {
  private final Map<String, String> byKey = new HashMap<>();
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
}
