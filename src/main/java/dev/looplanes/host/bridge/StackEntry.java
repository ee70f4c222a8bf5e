package dev.looplanes.host.bridge;

import dev.looplanes.js.vm.CallStack;
import dev.looplanes.js.vm.Frame;
import java.util.ArrayList;
import java.util.List;

/** One of the program's frames, and whether a built-in that it calls stands above it. */
record StackEntry(Frame frame, boolean callsBuiltIn) {
  /** The top one first. */
  static List<StackEntry> allOf(CallStack stack, boolean withinBuiltIn) {
    List<StackEntry> entries = new ArrayList<>();
    boolean inBuiltIn = withinBuiltIn;
    for (Frame frame = stack.top(); frame != null; frame = frame.caller()) {
      if (!frame.isInternal()) {
        entries.add(new StackEntry(frame, inBuiltIn && frame.isCalling()));
      }
      inBuiltIn = frame.isInternal() || frame.isCalledFromJava();
    }
    return entries;
  }

  /** How many places they take on the stack that is shown. */
  static int heightOf(List<StackEntry> entries) {
    return entries.stream().mapToInt(StackEntry::height).sum();
  }

  int height() {
    return callsBuiltIn ? 2 : 1;
  }
}
