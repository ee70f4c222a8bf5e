package dev.looplanes.trace;

import java.util.List;

/**
 * What Looplanes can add to an error that Node would also give.
 *
 * @param subject the name, character, path or package that it is about
 * @param fix edits that put the source right, in order and not overlapping; empty if there are none
 */
public record Hint(Kind kind, String subject, List<Edit> fix) {
  /** The cause. */
  public enum Kind {
    /** {@code require}, {@code __filename} or the like in an ES module. */
    COMMONJS_NAME_IN_MODULE,
    /** {@code import}, {@code export} or {@code import.meta} in CommonJS. */
    MODULE_SYNTAX_IN_COMMONJS,
    TOP_LEVEL_AWAIT_IN_COMMONJS,
    AWAIT_OUTSIDE_ASYNC,
    /** The subject, a bracket or quote, is opened and never closed. */
    UNCLOSED,
    CURLY_QUOTE,
    /** The subject is its code point, as U+200B. */
    INVISIBLE_CHARACTER,
    MARKDOWN_FENCE,
    /** A dash, an ellipsis or the like, in the place of what a keyboard types. */
    TYPOGRAPHIC_SIGN,
    HTML_ENTITY,
    HTML_TAG,
    LINE_NUMBERS,
    /** The prompt of a REPL or a shell, or the mark of a quotation. */
    PROMPT,
    /** What a web page shows above its code, such as "Copy code". */
    PAGE_LABEL,
    /** A built-in module or one of its exports is used without being imported. */
    NOT_IMPORTED,
    /** Something else was given where a callback belongs, as {@code f()} for {@code f}. */
    NOT_A_CALLBACK,
    /** The simulated disk has no such file. The fix creates it. */
    MISSING_FILE,
    /** The subject came after the release of Node that is simulated. */
    NEWER_THAN_THE_RUNTIME,
    /** The release of Node that is simulated has only CommonJS. */
    NO_ES_MODULES,
    /** The source is TypeScript, and its file is named as JavaScript. */
    TYPES_IN_JAVASCRIPT,
    /** The source is TypeScript, and the subject, a runtime, strips no types. */
    TYPES_NOT_STRIPPED,
    /** This and the next five are TypeScript that Node refuses. */
    ENUM,
    PARAMETER_PROPERTY,
    NAMESPACE,
    MODULE_ASSIGNMENT,
    ANGLE_BRACKET_ASSERTION,
    DECORATOR,
    /** The subject is Node's, and the program runs in a page. */
    ONLY_IN_NODE,
    /** The subject, a host and a path, has sent a reply whose body was made up. */
    MADE_UP_REPLY,
    /** The subject is a page's, and the program runs in Node. */
    ONLY_IN_A_PAGE,
    /** As {@link #MISSING_FILE}, for a program that has a real folder. */
    FILE_NOT_IN_FOLDER,
    /** As {@link #MODULE_NOT_FOUND}, for a program that has a real folder. */
    MODULE_NOT_IN_FOLDER,
    /** An npm package or another file of the user's. */
    MODULE_NOT_FOUND
  }

  /** Replaces the text from start to end. */
  public record Edit(int start, int end, String text) {}

  public Hint(Kind kind, String subject) {
    this(kind, subject, List.of());
  }

  public String applyTo(String source) {
    StringBuilder fixed = new StringBuilder();
    int copied = 0;
    for (Edit edit : fix) {
      fixed.append(source, copied, edit.start).append(edit.text);
      copied = edit.end;
    }
    return fixed.append(source, copied, source.length()).toString();
  }
}
