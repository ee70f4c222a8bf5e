package dev.looplanes.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;

/** A command's JSON: one object on one line, which begins with its version. */
final class JsonLine {
  /** Writes the rest of the object. */
  interface Fields {
    void writeTo(JsonGenerator json) throws IOException;
  }

  private JsonLine() {}

  static void write(int version, PrintWriter out, Fields fields) {
    try (JsonGenerator json =
        new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
      json.writeStartObject();
      json.writeNumberField("version", version);
      fields.writeTo(json);
      json.writeEndObject();
      json.writeRaw('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
