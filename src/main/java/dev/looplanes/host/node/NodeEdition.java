package dev.looplanes.host.node;

import dev.looplanes.js.vm.Edition;
import dev.looplanes.trace.Note;
import java.util.regex.Pattern;

/**
 * A release's quirks inside the interpreter and the console. Values are laid out and errors worded
 * as on Node 24 only, so a run gets a note where an older release may print something else.
 */
final class NodeEdition implements Edition {
  private static final int LONGEST_BINARY_INSERTION = 7;
  private static final int LONGEST_STABLE_SORT = 10;
  private static final int LONGEST_UNWRAPPED_LINE = 60;

  /** Tables, symbols as keys, and long collections. */
  private static final Pattern LAID_OUT_ANEW_SINCE_18 =
      Pattern.compile("\\A┌|Symbol\\([^)]{0,200}\\): | more items?\\b");

  /** Sizes, functions, classes, errors, cycles, escapes, and whatever takes several lines. */
  private static final Pattern LAID_OUT_ANEW_SINCE_10 =
      Pattern.compile(
          "[(\"`\\\\*\\n]|\\[[A-Zc]|Error|<(?!pending|rejected|Buffer)|\\{.{0,60}\\{.{0,60}\\{");

  private static final Pattern WORDED_SO_SINCE_10 =
      Pattern.compile(
          String.join(
              "|",
              "[\\w$.]+ is not (defined|a function|a constructor|iterable)",
              "Cannot find module .*",
              "Assignment to constant variable\\.",
              "Cannot (add property|assign to read only property|convert|mix BigInt) .*",
              "Class constructor .*",
              "Division by zero",
              "Invalid array length",
              "Maximum call stack size exceeded",
              "Must call super constructor .*",
              "Promise resolver .*",
              "Reduce of empty array with no initial value"));

  private static final Pattern WORDED_SO_SINCE_18 =
      Pattern.compile(
          "Cannot ((read|set) properties of|access|destructure property|find module) .*|The \"\\w+\" argument must be .*",
          Pattern.DOTALL);

  private final Engine engine;
  private final Release release;

  private NodeEdition(Engine engine) {
    this.engine = engine;
    this.release = engine.release;
  }

  static void install(Engine engine) {
    engine.realm.setEdition(new NodeEdition(engine));
    if (engine.release.has(Quirk.AWAIT_WRAPS_PROMISES)) {
      engine.realm.promises().wrapAwaitedPromises();
    }
  }

  @Override
  public Sort sortOf(int length) {
    if (release.has(Quirk.UNSTABLE_SORT)) {
      if (length <= LONGEST_STABLE_SORT) {
        return Sort.LINEAR_INSERTION;
      }
      engine.note(Note.Kind.SORT_OF_NODE_24);
    }
    return release.has(Quirk.SHORT_SORTS_SEEK_NO_RUN) && length <= LONGEST_BINARY_INSERTION
        ? Sort.BINARY_INSERTION
        : Sort.FROM_THE_FIRST_RUN;
  }

  @Override
  public boolean hasErrorCause() {
    return !release.has(Quirk.NO_ERROR_CAUSE);
  }

  @Override
  public boolean quotesLoggedStrings() {
    return release.has(Quirk.TEXT_OF_NODE_10);
  }

  @Override
  public void worded(String message) {
    boolean isAsOld = release.has(Quirk.TEXT_OF_NODE_10);
    if ((isAsOld || release.has(Quirk.TEXT_OF_NODE_18))
        && !WORDED_SO_SINCE_10.matcher(message).matches()
        && (isAsOld || !WORDED_SO_SINCE_18.matcher(message).matches())) {
      engine.note(Note.Kind.WORDING_OF_NODE_24);
    }
  }

  @Override
  public void laidOut(String text) {
    if (release.has(Quirk.TEXT_OF_NODE_10)
        ? text.length() > LONGEST_UNWRAPPED_LINE || LAID_OUT_ANEW_SINCE_10.matcher(text).find()
        : release.has(Quirk.TEXT_OF_NODE_18) && LAID_OUT_ANEW_SINCE_18.matcher(text).find()) {
      engine.note(Note.Kind.LAYOUT_OF_NODE_24);
    }
  }

  @Override
  public void substituted() {
    if (release.has(Quirk.TEXT_OF_NODE_10)) {
      engine.note(Note.Kind.LAYOUT_OF_NODE_24);
    }
  }
}
