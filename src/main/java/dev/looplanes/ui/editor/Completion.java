package dev.looplanes.ui.editor;

import dev.looplanes.trace.Environment;
import dev.looplanes.trace.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A scheduling API that the word before the caret may be the start of.
 *
 * @param start where that word begins
 * @param lane the one that its callback runs from
 */
record Completion(int start, String name, Lane lane) {
  private record Api(String name, Lane lane) {}

  private static final int FEWEST_CHARACTERS = 3;
  private static final int LONGEST_WORD = 40;
  private static final Pattern DECLARES = Pattern.compile("\\b(const|let|var|function|class)\\s+$");

  static List<Completion> at(String text, int caret, Environment runtime) {
    if (caret < text.length() && Character.isJavaIdentifierPart(text.charAt(caret))) {
      return List.of();
    }
    int start = caret;
    while (start > 0 && caret - start < LONGEST_WORD && isOfAName(text.charAt(start - 1))) {
      start--;
    }
    String word = text.substring(start, caret);
    List<Completion> found = new ArrayList<>();
    for (Api api : apisOf(runtime)) {
      String typed =
          api.name.startsWith(".") ? word.substring(Math.max(0, word.lastIndexOf('.'))) : word;
      String member = api.name.substring(api.name.indexOf('.') + 1);
      if (!typed.equals(api.name)
          && (begins(api.name, typed) || (!api.name.startsWith(".") && begins(member, typed)))) {
        found.add(new Completion(caret - typed.length(), api.name, api.lane));
      }
    }
    return found.isEmpty()
            || DECLARES.matcher(text.substring(Math.max(0, start - LONGEST_WORD), start)).find()
            || !CodeContext.isCode(text, caret)
        ? List.of()
        : found;
  }

  private static boolean isOfAName(char character) {
    return character == '.' || Character.isJavaIdentifierPart(character);
  }

  private static boolean begins(String name, String typed) {
    return typed.length() >= FEWEST_CHARACTERS
        && typed.charAt(0) == name.charAt(0)
        && name.regionMatches(true, 0, typed, 0, typed.length());
  }

  private static List<Api> apisOf(Environment runtime) {
    boolean isPage = runtime == Environment.BROWSER;
    List<Api> apis = new ArrayList<>();
    apis.add(new Api("setTimeout", isPage ? Lane.TASKS : Lane.TIMERS));
    apis.add(new Api("setInterval", isPage ? Lane.TASKS : Lane.TIMERS));
    if (isPage) {
      apis.add(new Api("requestAnimationFrame", Lane.ANIMATION_FRAMES));
      apis.add(new Api("requestIdleCallback", Lane.IDLE));
      apis.add(new Api("MessageChannel", Lane.TASKS));
      apis.add(new Api("MutationObserver", Lane.MICROTASK));
    } else {
      apis.add(new Api("setImmediate", Lane.CHECK));
      apis.add(new Api("process.nextTick", Lane.NEXT_TICK));
      apis.add(new Api("fs.readFile", Lane.POLL));
    }
    if (runtime != Environment.NODE_10) {
      apis.add(new Api("queueMicrotask", Lane.MICROTASK));
    }
    Stream.of("Promise.resolve().then", ".then", ".catch", ".finally")
        .forEach(name -> apis.add(new Api(name, Lane.MICROTASK)));
    return apis;
  }
}
