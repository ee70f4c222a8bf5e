package dev.looplanes.ui.common;

import dev.looplanes.narration.Narrator;
import java.text.MessageFormat;
import java.util.Locale;
import java.util.ResourceBundle;

/** The window's words in one language, and the narrator who speaks it too. */
public final class Words {
  static final String BUNDLE = "dev.looplanes.ui.words";

  private final Locale locale;
  private final ResourceBundle bundle;
  private final Narrator narrator;

  public Words(Locale wanted) {
    bundle =
        ResourceBundle.getBundle(
            BUNDLE,
            wanted,
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    // Numbers follow the language that is shown, which may not be the one that was wanted.
    locale = bundle.getLocale().equals(Locale.ROOT) ? Locale.ENGLISH : bundle.getLocale();
    narrator = new Narrator(locale);
  }

  /** The key of one member of a family, such as {@code command.save-as}. */
  public static String key(String family, Enum<?> member) {
    return family + "." + Styles.nameOf(member);
  }

  public String get(String key, Object... arguments) {
    return new MessageFormat(bundle.getString(key), locale).format(arguments);
  }

  public Narrator narrator() {
    return narrator;
  }
}
