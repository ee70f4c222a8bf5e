package dev.looplanes.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.RequestWords;
import dev.looplanes.trace.Exchange;
import dev.looplanes.trace.Note;
import dev.looplanes.trace.Trace;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.CodingErrorAction;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The three standard streams. Both outputs are UTF-8 whatever the locale. */
record Terminal(InputStream in, PrintWriter out, PrintWriter err) {
  static Terminal of(InputStream in, OutputStream out, OutputStream err) {
    return new Terminal(in, writer(out), writer(err));
  }

  /** Half of a surrogate pair becomes U+FFFD, as in Node. */
  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(
        new OutputStreamWriter(
            stream,
            UTF_8
                .newEncoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .replaceWith("\uFFFD".getBytes(UTF_8))));
  }

  /** A line of Looplanes' own, after all that has been printed. */
  void complain(String message) {
    out.flush();
    err.print("looplanes: " + message + "\n");
    err.flush();
  }

  /** Says how the runs of a file may differ from the real runtime's, with no line twice. */
  void writeNotes(String file, Trace... runs) {
    Stream.of(runs)
        .flatMap(run -> run.notes().stream().map(note -> lineFor(file, run, note)))
        .distinct()
        .forEach(this::complain);
  }

  /** Says what became of requests from outside. */
  void writeExchanges(String file, List<Exchange> exchanges) {
    if (!exchanges.isEmpty()) {
      new RequestWords(new Narrator(Locale.getDefault()).phrases())
          .report(exchanges)
          .forEach(line -> complain(file + ": " + line));
    }
  }

  private static String lineFor(String file, Trace run, Note note) {
    return Places.of(file, run, note.span())
        + ": "
        + new Narrator(Locale.getDefault()).note(note.kind(), run.runtime()).text();
  }

  void flush() {
    out.flush();
    err.flush();
  }
}
