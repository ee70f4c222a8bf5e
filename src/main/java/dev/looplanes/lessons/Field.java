package dev.looplanes.lessons;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One {@code name: value} of a lesson's comment.
 *
 * @param language what follows a dot in the name, or empty
 * @param lines the value's, as typed
 */
record Field(int line, String name, String language, List<String> lines) {
  static final Set<String> WORDS =
      Set.of("chapter", "title", "question", "explanation", "try", "notice");
  static final Set<String> CHANGES = Set.of("replace", "with");
  static final Set<String> SETTINGS =
      Set.of(
          "format",
          "runtime",
          "module",
          "arguments",
          "signal",
          "request",
          "reply",
          "click",
          "hide",
          "axis",
          "try-runtime",
          "try-module",
          "try-arguments",
          "try-hide");

  /** These names are common in ordinary comments too, so they do not mark one as a lesson's. */
  private static final Set<String> TEACHING =
      Set.of(
          "keywords",
          "view",
          "ask",
          "goal",
          "keep",
          "right",
          "wrong",
          "because",
          "stop",
          "caption",
          "look");

  private static final Set<String> TEACHING_WORDS =
      Set.of("keywords", "right", "wrong", "because", "caption");
  private static final Pattern ITEM = Pattern.compile("([-*•]|\\d{1,2}[.)])\\h+(.*)");

  boolean isValid() {
    return language.isEmpty()
        ? hasKnownName() || TEACHING.contains(name)
        : WORDS.contains(name) || TEACHING_WORDS.contains(name);
  }

  boolean mayRepeat() {
    return (TEACHING.contains(name) && !Set.of("keywords", "view", "ask").contains(name))
        || CHANGES.contains(name)
        || name.equals("request")
        || name.equals("reply");
  }

  boolean hasKnownName() {
    return WORDS.contains(name) || CHANGES.contains(name) || SETTINGS.contains(name);
  }

  /** Whether it is a runtime or a module system beyond doubt, and so no part of a sentence. */
  boolean choosesHowToRun() {
    return switch (name) {
      case "runtime", "try-runtime" -> SettingNames.runtime(words()).isPresent();
      case "module", "try-module" -> SettingNames.moduleSystem(words()).isPresent();
      default -> false;
    };
  }

  /** Whether it is a setting, or holds the value of one under a misspelt name. */
  boolean speaksOfSettings() {
    return SETTINGS.contains(name)
        || SettingNames.moduleSystem(words()).isPresent()
        || (!words().matches("\\d+") && SettingNames.runtime(words()).isPresent());
  }

  boolean asksForTheOrder() {
    return name.equals("ask") && words().equalsIgnoreCase("order");
  }

  String fullName() {
    return language.isEmpty() ? name : name + "." + language;
  }

  /** The value as one line. */
  String words() {
    return Spacing.squeezed(unescaped(String.join(" ", lines)));
  }

  /** The value with a blank line between paragraphs, and a line for each item of a list. */
  String prose() {
    if (name.equals("title") || name.equals("chapter")) {
      return words();
    }
    StringBuilder prose = new StringBuilder();
    boolean isAfterAGap = false;
    for (String typed : lines) {
      String line = Spacing.squeezed(unescaped(typed));
      boolean startsALine = line.startsWith(Escapes.NEW_LINE);
      line = startsALine ? line.substring(Escapes.NEW_LINE.length()) : line;
      Matcher item = ITEM.matcher(line);
      if (!line.isEmpty()) {
        prose.append(isAfterAGap ? "\n\n" : startsALine || item.matches() ? "\n" : " ");
        prose.append(item.matches() && item.group(1).length() == 1 ? "• " + item.group(2) : line);
      }
      isAfterAGap = line.isEmpty();
    }
    return prose.toString().strip();
  }

  /** The value with its line breaks. The lines after the first lose the indent that they share. */
  String code() {
    String rest = String.join("\n", lines.subList(1, lines.size())).stripTrailing().stripIndent();
    String code = (lines.get(0).strip() + "\n" + rest).strip();
    return hasEscapes() ? Escapes.removed(code).replace("\n" + Escapes.NEW_LINE, "\n") : code;
  }

  /** The code of a change and the settings are taken to the letter. */
  boolean hasEscapes() {
    return WORDS.contains(name) || TEACHING.contains(name);
  }

  private String unescaped(String text) {
    return hasEscapes() ? Escapes.removed(text) : text;
  }
}
