package dev.looplanes.trace;

import dev.looplanes.js.syntax.Span;
import org.jspecify.annotations.Nullable;

/**
 * A way in which this run may differ from the real runtime's. The run goes on.
 *
 * @param span the code that first met with it, if that is in the program's file
 * @param step the index of the first step at which it holds
 */
public record Note(Kind kind, @Nullable Span span, int step) {
  /** What differs. */
  public enum Kind {
    /** Another host's reply, and the time that it takes, are invented. */
    MADE_UP_REPLY,
    /** A printed stack trace lacks the frames of Node's own code. */
    STACK_TRACE,
    /** A printed object lacks fields that are not modelled. */
    MISSING_FIELDS,
    /** Other microtasks are running as {@code import()} settles, so its exact count decides. */
    IMPORT_MICROTASKS,
    /** A style's value is read back that a browser may have rewritten or dropped. */
    STYLE_AS_GIVEN,
    /** A tab stays hidden for so long that a browser may throttle it further. */
    LONG_HIDDEN,
    /** An older Node's loader takes steps that are modelled only roughly. */
    OLDER_IMPORT,
    /** The program has asked for a hidden file of its folder. */
    HIDDEN_FILE,
    /** The program has asked for a path, or followed a link, beyond its folder. */
    OUTSIDE_THE_FOLDER,
    /** A pipeline has ended standard output, and more is printed. */
    OUTPUT_ENDED,
    /** Node has a zlib of its own, which packs the same data into other bytes. */
    COMPRESSED_BYTES,
    LAYOUT_OF_NODE_24,
    WORDING_OF_NODE_24,
    SORT_OF_NODE_24,
    STREAMS_OF_NODE_24
  }
}
