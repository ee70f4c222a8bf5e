package dev.looplanes.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.Scriptable;

/** Runs a file on Rhino's interpreter, and prints what it last logged. */
public final class RhinoProbe {
  private RhinoProbe() {}

  public static void main(String[] file) throws IOException {
    try (Context context = Context.enter()) {
      context.setInterpretedMode(true);
      Scriptable scope = context.initStandardObjects();
      String program =
          "var logged, console = { log(line) { logged = line; } };"
              + Files.readString(Path.of(file[0]))
              + ";logged";
      System.out.println(context.evaluateString(scope, program, file[0], 1, null));
    }
  }
}
