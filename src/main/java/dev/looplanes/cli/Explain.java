package dev.looplanes.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.looplanes.analysis.findings.Finding;
import dev.looplanes.lessons.Course;
import dev.looplanes.narration.FindingSentences;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.trace.Ending;
import dev.looplanes.trace.Trace;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The command that lists what went wrong in a run. */
final class Explain {
  private static final int JSON_VERSION = 1;

  private final Request request;
  private final Trace trace;
  private final List<Finding> findings;
  private final FindingSentences sentences;

  Explain(Request request, Simulator simulator) {
    this.request = request;
    this.trace = simulator.run(request.source(), request.settings());
    this.findings = Finding.allIn(trace);
    this.sentences = new FindingSentences(new Narrator(Locale.getDefault()), trace);
  }

  /** The file is as the user named it. */
  int perform(boolean asJson, String file, Terminal terminal) {
    if (asJson) {
      JsonLine.write(JSON_VERSION, terminal.out(), json -> writeJson(file, json));
    } else {
      writeText(terminal.out());
    }
    terminal.flush();
    if (asJson
        && trace.ending().orElseThrow() instanceof Ending.InvalidSyntax syntax
        && syntax.hint() == null) {
      // An empty list would pass for a correct program.
      terminal.complain(request.name() + ": " + sentences.nothingFound());
    }
    return request.conclude(trace, terminal);
  }

  private void writeText(PrintWriter out) {
    out.print(
        findings.isEmpty()
            ? sentences.nothingFound() + "\n"
            : findings.stream().map(this::textOf).collect(Collectors.joining("\n")));
  }

  private String textOf(Finding finding) {
    String lesson =
        Course.bundled().lesson(finding.kind().lesson()).title().plainIn(Locale.getDefault());
    return "%s: %s (%s)\n  %s\n  %s\n"
        .formatted(
            Places.of(request.name(), trace, finding.code()),
            sentences.title(finding),
            Phrases.nameOf(finding.kind()),
            messageOf(finding),
            sentences.lesson(lesson));
  }

  /** With no monospace to set code apart, backticks do. */
  private String messageOf(Finding finding) {
    return sentences.message(finding).withBackticks();
  }

  private void writeJson(String file, JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("findings");
    for (Finding finding : findings) {
      json.writeStartObject();
      json.writeStringField("kind", Phrases.nameOf(finding.kind()));
      json.writeStringField("file", Places.fileOf(file, trace, finding.code()));
      json.writeNumberField("line", finding.code().line());
      json.writeStringField("message", messageOf(finding));
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
