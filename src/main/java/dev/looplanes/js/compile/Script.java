package dev.looplanes.js.compile;

import dev.looplanes.js.syntax.Program;
import dev.looplanes.js.syntax.Source;
import dev.looplanes.js.syntax.Span;
import dev.looplanes.js.syntax.StrippedTypes;
import java.util.Arrays;

/** The file that a function comes from. An internal one is part of the simulated runtime. */
public final class Script {
  private final Source source;
  private final StrippedTypes types;
  private final Span span;
  private final String location;
  private final boolean isInternal;
  private final boolean isClassic;
  private final int[] lineStarts;
  private final AsyncGeneratorRules generators;

  Script(
      Program program,
      String location,
      boolean isInternal,
      AsyncGeneratorRules generators,
      boolean isClassic) {
    this.isClassic = isClassic;
    this.generators = generators;
    this.source = program.source();
    this.types = program.types();
    this.span = source.span();
    this.location = location;
    this.isInternal = isInternal;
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

  public boolean isInternal() {
    return isInternal;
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
