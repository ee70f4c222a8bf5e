package dev.looplanes.export;

import dev.looplanes.narration.Phrases;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Lane;
import dev.looplanes.trace.Output;
import dev.looplanes.trace.Trace;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * What one order of a program prints, as a student would write it down.
 *
 * @param lines the first of them
 * @param total how many there are in all
 * @param status the exit status
 */
record Transcription(List<Line> lines, int total, int status) {
  /** The callback's number is 0 if it has none, and on all but the first line of a write. */
  record Line(String text, long callback) {}

  /** Keeps so many lines from the start. */
  static Transcription of(Trace trace, int most, Phrases words) {
    List<Line> lines = new ArrayList<>();
    int total = 0;
    boolean isOpen = false;
    for (Output output : trace.outputs()) {
      String text =
          isCrashReport(output, trace)
              ? words.text("worksheet.crash-report") + "\n"
              : Output.withoutColours(output.text());
      long callback = output.number();
      for (Iterator<String> texts = text.lines().iterator(); texts.hasNext(); callback = 0) {
        String next = texts.next();
        total += isOpen ? 0 : 1;
        if (total <= most) {
          lines.add(isOpen ? continued(lines.remove(total - 1), next) : new Line(next, callback));
        }
        isOpen = false;
      }
      isOpen = text.isEmpty() ? isOpen : !text.endsWith("\n");
    }
    return new Transcription(lines, total, trace.ending().orElseThrow().status());
  }

  /** A write with no line feed leaves its line open for the next. */
  private static Line continued(Line start, String rest) {
    return start.text.length() > PrintedText.LONGEST_LINE
        ? start
        : new Line(start.text + rest, start.callback);
  }

  /** Nobody is asked to write out Node's stack trace. A page's report is one line already. */
  private static boolean isCrashReport(Output output, Trace trace) {
    Ending ending = trace.ending().orElseThrow();
    return (ending instanceof Ending.Crashed || ending instanceof Ending.InvalidSyntax)
        && output.channel() == Output.Channel.STDERR
        && output.lane() == Lane.PROCESS
        && output.number() == 0;
  }

  /** How many lines from the start are the same in both. */
  int sharedWith(Transcription other) {
    int shared = 0;
    while (shared < lines.size() && agreesAt(shared, other)) {
      shared++;
    }
    return shared;
  }

  boolean agreesAt(int line, Transcription other) {
    return line < other.lines.size() && lines.get(line).text.equals(other.lines.get(line).text);
  }
}
