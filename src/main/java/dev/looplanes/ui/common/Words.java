package dev.looplanes.ui.common;

import dev.looplanes.narration.Messages;
import dev.looplanes.narration.Narrator;
import dev.looplanes.trace.Environment;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;

/** The window's words in one language, and the narrator who speaks it too. */
public final class Words {
  static final List<String> TOPICS =
      List.of("words", "browser", "predict", "ask", "about", "lessons");

  private final Messages messages;
  private final Narrator narrator;

  public Words(Locale wanted) {
    messages = new Messages("dev.looplanes.ui", TOPICS, wanted);
    narrator = new Narrator(messages.locale());
  }

  Messages messages() {
    return messages;
  }

  /** The key of one member of a family, such as {@code command.save-as}. */
  public static String key(String family, Enum<?> member) {
    return family + "." + Styles.nameOf(member);
  }

  public String get(String key, Object... arguments) {
    return new MessageFormat(messages.get(key), messages.locale()).format(arguments);
  }

  /** In the runtime's own wording, where it has one. */
  public String get(Environment runtime, String key, Object... arguments) {
    return get(messages.keyOn(runtime, key), arguments);
  }

  public Locale locale() {
    return messages.locale();
  }

  public Narrator narrator() {
    return narrator;
  }
}
