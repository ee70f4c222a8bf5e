package dev.looplanes.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.looplanes.narration.Narrator;
import dev.looplanes.narration.Phrases;
import dev.looplanes.simulation.Simulator;
import dev.looplanes.simulation.search.Outcomes;
import dev.looplanes.simulation.search.Outcomes.Outcome;
import dev.looplanes.trace.Variation;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** The command that lists every order that a program can print. */
final class ListOutcomes {
  private static final int JSON_VERSION = 1;

  private ListOutcomes() {}

  static int perform(boolean asJson, Request request, Simulator simulator, Terminal terminal) {
    Outcomes outcomes = simulator.outcomes(request.source(), request.settings());
    if (asJson) {
      JsonLine.write(JSON_VERSION, terminal.out(), json -> writeJson(outcomes, json));
    } else {
      writeText(outcomes, terminal.out());
    }
    terminal.flush();
    return request.conclude(simulator.run(request.source(), request.settings()), terminal);
  }

  private static void writeText(Outcomes outcomes, PrintWriter out) {
    Narrator narrator = new Narrator(Locale.getDefault());
    out.print(narrator.verdict(outcomes.verdict(0)) + "\n");
    String grounds = narrator.grounds(outcomes.verdict());
    out.print(grounds.isEmpty() ? "" : grounds + "\n");
    for (int i = 0; i < outcomes.all().size(); i++) {
      Outcome outcome = outcomes.all().get(i);
      out.print(
          "\n"
              + narrator.outcomeHeading(i + 1, outcome.status())
              + "\n"
              + outcome.console().indent(2));
    }
  }

  private static void writeSources(String field, Set<Variation> sources, JsonGenerator json)
      throws IOException {
    if (!sources.isEmpty()) {
      json.writeArrayFieldStart(field);
      for (Variation source : new TreeSet<>(sources)) {
        json.writeString(Phrases.nameOf(source));
      }
      json.writeEndArray();
    }
  }

  private static void writeJson(Outcomes outcomes, JsonGenerator json) throws IOException {
    json.writeBooleanField("complete", outcomes.complete());
    writeSources("sources", outcomes.verdict().sources(), json);
    writeSources("values", outcomes.verdict().values(), json);
    json.writeArrayFieldStart("outcomes");
    for (Outcome outcome : outcomes.all()) {
      json.writeStartObject();
      json.writeStringField("stdout", outcome.stdout());
      json.writeStringField("stderr", outcome.stderr());
      if (!outcome.stdout().isEmpty() && !outcome.stderr().isEmpty()) {
        json.writeStringField("console", outcome.console());
      }
      json.writeNumberField("exit", outcome.status());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
