package dev.looplanes.js.compile;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.syntax.ModuleSystem;
import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.StrippedTypes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The file that a function comes from. */
public final class Script {
  /** Whose code it is. */
  public enum Origin {
    PROGRAM,
    /** In {@code node_modules}: hidden, but loaded afresh by each run. */
    PACKAGE,
    /** Part of the simulated runtime, and shared by all runs. */
    LIBRARY
  }

  private final Source source;
  private final StrippedTypes types;
  private final Span span;
  private final String location;
  private final Origin origin;
  private final @Nullable ModuleBindings bindings;
  private final boolean isClassic;
  private final int[] lineStarts;
  private final AsyncGeneratorRules generators;
  private boolean hasTopLevelAwait;

  Script(
      Program program,
      String location,
      Origin origin,
      AsyncGeneratorRules generators,
      boolean isClassic) {
    this.isClassic = isClassic;
    this.generators = generators;
    this.source = program.source();
    this.types = program.types();
    this.span = source.span();
    this.location = location;
    this.origin = origin;
    this.bindings =
        program.moduleSystem() == ModuleSystem.ES_MODULE ? ModuleBindings.of(program) : null;
    String text = source.text();
    int[] starts = new int[16];
    int lines = 1;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      starts = lines < starts.length ? starts : Arrays.copyOf(starts, lines * 2);
      starts[lines++] = end + 1;
    }
    this.lineStarts = Arrays.copyOf(starts, lines);
  }

  public Source source() {
    return source;
  }

  /** The code as {@code toString} gives it, with blanks for its types. */
  public String codeOf(Span part) {
    return types.blank(source, part);
  }

  Span span() {
    return span;
  }

  /** Whether its frames and promises are left out of the picture. */
  public boolean isInternal() {
    return origin != Origin.PROGRAM;
  }

  public boolean isLibrary() {
    return origin == Origin.LIBRARY;
  }

  /** Its path or URL. */
  public String location() {
    return location;
  }

  /** Only an ES module has them. */
  public ModuleBindings bindings() {
    return requireNonNull(bindings);
  }

  /** Known once it is compiled. */
  public boolean hasTopLevelAwait() {
    return hasTopLevelAwait;
  }

  void noteTopLevelAwait() {
    hasTopLevelAwait = true;
  }

  boolean isClassic() {
    return isClassic;
  }

  public Span spanOf(int start, int end) {
    return new Span(source.fileName(), start, end, lineAt(start));
  }

  /** A place as a stack trace gives it: path, line and column. */
  public String locate(int offset) {
    int line = lineAt(offset);
    return location + ":" + line + ":" + (offset - lineStarts[line - 1] + 1);
  }

  private int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  AsyncGeneratorRules generators() {
    return generators;
  }
}
