package dev.looplanes.js.vm;

import dev.looplanes.js.compile.FunctionCode;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsFunction;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Wording;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The frames that are running now. */
public final class CallStack {
  /** About what V8's default stack holds of a small function. */
  private static final int MAX_DEPTH = 10_000;

  private static final int MAX_ARGUMENTS = 120_000;
  private static final int MOST_HIDDEN_FRAMES = 20;

  /** A loop in one activation. */
  public record ActiveLoop(Frame frame, FunctionCode.Loop loop) {}

  private @Nullable Frame top;
  private int depth;
  private long programCalls;

  public @Nullable Frame top() {
    return top;
  }

  /** How often one of the program's own functions has started or resumed. */
  public long programCalls() {
    return programCalls;
  }

  void push(Frame frame) {
    deepen();
    programCalls += frame.isInternal() ? 0 : 1;
    frame.caller = top;
    top = frame;
  }

  void pop(Frame frame) {
    depth--;
    top = frame.caller;
    frame.caller = null;
  }

  void deepen() {
    if (depth >= MAX_DEPTH) {
      throw overflow();
    }
    depth++;
  }

  void rise() {
    depth--;
  }

  /** In V8 arguments take stack too. */
  static int checkArgumentCount(long count) {
    if (count > MAX_ARGUMENTS) {
      throw overflow();
    }
    return (int) count;
  }

  private static JsException overflow() {
    return JsException.rangeError("Maximum call stack size exceeded");
  }

  /** What the topmost frame of the program's own is running. */
  public @Nullable Span programSpan() {
    Frame frame = top;
    while (frame != null && frame.isInternal()) {
      frame = frame.caller;
    }
    return frame == null ? null : frame.span();
  }

  /** The innermost loop among the top few frames. */
  public @Nullable ActiveLoop innermostLoop(int frames) {
    Frame frame = top;
    for (int left = frames; frame != null && left > 0; left--) {
      FunctionCode.Loop loop = frame.routine.source.loops().innermostAt(frame.at);
      if (loop != null) {
        return new ActiveLoop(frame, loop);
      }
      frame = frame.caller;
    }
    return null;
  }

  /** The lines of a stack trace, from below the given function if that is running. */
  List<String> describe(@Nullable Value hiddenFrom, int frames) {
    Frame first = top;
    int searched = 0;
    for (Frame frame = top;
        frame != null && searched++ < MOST_HIDDEN_FRAMES;
        frame = frame.caller) {
      if (frame.closure == hiddenFrom) {
        first = frame.caller;
        break;
      }
    }
    List<String> lines = new ArrayList<>();
    for (Frame frame = first; frame != null && lines.size() < frames; frame = frame.caller) {
      lines.add(traceOf(frame));
    }
    return lines;
  }

  static String traceOf(Frame frame) {
    String place = frame.function().script().locate(frame.position().caret());
    String name = nameInTrace(frame);
    return name.isEmpty() ? place : name + " (" + place + ")";
  }

  private static String nameInTrace(Frame frame) {
    FunctionCode.Header function = frame.function();
    if (frame.newTarget != null) {
      return "new " + function.name();
    }
    String owner =
        frame.receiver instanceof JsFunction type
            ? type.name()
            : frame.receiver instanceof JsObject object ? Wording.constructorName(object) : "";
    if (owner.isEmpty()) {
      return function.name();
    }
    return owner + "." + (function.name().isEmpty() ? "<anonymous>" : function.name());
  }
}
