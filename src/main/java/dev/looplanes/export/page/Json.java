package dev.looplanes.export.page;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A value as JSON that may stand in a script element. Equal values have equal text. */
record Json(String text) {
  static Json of(String string) {
    String quoted = new String(JsonStringEncoder.getInstance().quoteAsString(string));
    return new Json('"' + quoted.replace("<", "\\u003c") + '"');
  }

  /** To a tenth, which is finer than a pixel. */
  static Json of(double number) {
    long tenths = Math.round(10 * number);
    return new Json(tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0));
  }

  static Json of(boolean truth) {
    return new Json(Boolean.toString(truth));
  }

  static Json array(Json... items) {
    return array(Stream.of(items));
  }

  static Json array(Stream<Json> items) {
    return new Json(items.map(Json::text).collect(Collectors.joining(",", "[", "]")));
  }

  /** Sorted, so that the same run gives the same file. */
  static Json object(Map<String, Json> fields) {
    return new Json(
        fields.entrySet().stream()
            .map(field -> of(field.getKey()).text + ":" + field.getValue().text)
            .sorted()
            .collect(Collectors.joining(",", "{", "}")));
  }
}
