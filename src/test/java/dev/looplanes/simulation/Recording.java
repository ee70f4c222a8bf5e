package dev.looplanes.simulation;

import com.fasterxml.jackson.core.JsonEncoding;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A file of what real runtimes printed for a program, under each way of running it. */
public final class Recording {
  private Recording() {}

  public static Map<String, List<RecordedCase.Result>> read(Path file) {
    Map<String, List<RecordedCase.Result>> recording = new LinkedHashMap<>();
    try (JsonParser json = new JsonFactory().createParser(Files.readString(file))) {
      json.nextToken();
      while (json.nextToken() == JsonToken.FIELD_NAME) {
        recording.put(json.currentName(), readResults(json));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return recording;
  }

  private static List<RecordedCase.Result> readResults(JsonParser json) throws IOException {
    List<RecordedCase.Result> results = new ArrayList<>();
    String stdout = "";
    json.nextToken();
    for (int depth = 1; depth > 0; ) {
      JsonToken token = json.nextToken();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      if (token.isScalarValue() && "stdout".equals(json.currentName())) {
        stdout = json.getText();
      } else if (token.isScalarValue() && "exit".equals(json.currentName())) {
        results.add(new RecordedCase.Result(stdout, json.getIntValue()));
      }
    }
    return results;
  }

  /** Keeps what the file holds under other keys. */
  static void write(
      Path file, String recordedOn, Map<String, Map<RecordedCase.Result, Integer>> recording)
      throws IOException {
    String earlier = Files.exists(file) ? Files.readString(file) : "{}";
    String[] version = {recordedOn};
    try (JsonGenerator json =
        new JsonFactory()
            .createGenerator(file.toFile(), JsonEncoding.UTF8)
            .useDefaultPrettyPrinter()) {
      json.writeStartObject();
      copyOtherRuntimes(earlier, recording.keySet(), json);
      for (Map.Entry<String, Map<RecordedCase.Result, Integer>> configuration :
          recording.entrySet()) {
        json.writeObjectFieldStart(configuration.getKey());
        json.writeFieldName("recordedOn");
        json.writeArray(version, 0, 1);
        json.writeArrayFieldStart("outcomes");
        for (Map.Entry<RecordedCase.Result, Integer> outcome :
            configuration.getValue().entrySet()) {
          json.writeStartObject();
          json.writeStringField("stdout", outcome.getKey().stdout());
          json.writeNumberField("exit", outcome.getKey().status());
          json.writeNumberField("count", outcome.getValue());
          json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
      }
      json.writeEndObject();
    }
  }

  private static void copyOtherRuntimes(String earlier, Set<String> replaced, JsonGenerator json)
      throws IOException {
    try (JsonParser old = new JsonFactory().createParser(earlier)) {
      old.nextToken();
      while (old.nextToken() == JsonToken.FIELD_NAME) {
        if (replaced.contains(old.currentName())) {
          old.nextToken();
          old.skipChildren();
        } else {
          json.copyCurrentStructure(old);
        }
      }
    }
  }
}
