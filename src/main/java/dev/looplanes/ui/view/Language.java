package dev.looplanes.ui.view;

import java.util.Locale;
import java.util.stream.Stream;

/** What the window may be asked to speak. */
public enum Language {
  SYSTEM("system"),
  ENGLISH("en"),
  VIETNAMESE("vi");

  /** As it is stored. */
  final String id;

  Language(String id) {
    this.id = id;
  }

  static Language withId(String id) {
    return Stream.of(values()).filter(one -> one.id.equals(id)).findFirst().orElse(SYSTEM);
  }

  Locale locale(Locale ofTheSystem) {
    return this == SYSTEM ? ofTheSystem : Locale.forLanguageTag(id);
  }
}
