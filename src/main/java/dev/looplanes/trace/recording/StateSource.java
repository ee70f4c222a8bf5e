package dev.looplanes.trace.recording;

import dev.looplanes.js.syntax.Span;
import dev.looplanes.trace.Backlog;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Listing;
import dev.looplanes.trace.ParkedFunction;
import dev.looplanes.trace.StackFrame;
import dev.looplanes.trace.Variable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the recorder looks at to make the state of a step. */
public interface StateSource {
  long now();

  /** The part of that time which was not the runtime's own overhead. */
  long worked();

  long iteration();

  @Nullable Lane phase();

  Backlog backlog();

  /** The lane of what the runtime prints outside any callback. */
  default Lane ownLane() {
    return Lane.PROCESS;
  }

  /** With the built-in that the top frame is calling, if the step happens within one. */
  Listing<StackFrame> stack(boolean withinBuiltIn);

  List<Variable> variables();

  Listing<ParkedFunction> parked();

  /** The program's code that is running. */
  @Nullable Span position();
}
