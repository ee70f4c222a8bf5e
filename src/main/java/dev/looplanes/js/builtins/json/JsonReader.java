package dev.looplanes.js.builtins.json;

import static dev.looplanes.js.value.Values.FALSE;
import static dev.looplanes.js.value.Values.NULL;
import static dev.looplanes.js.value.Values.TRUE;
import static dev.looplanes.js.value.Values.number;
import static dev.looplanes.js.value.Values.string;

import dev.looplanes.js.builtins.support.AbstractOperations;
import dev.looplanes.js.builtins.support.WorkInProgress;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsArray;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.value.JsString;
import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Realm;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Parses JSON, and complains in V8's words. */
final class JsonReader {
  private static final int END = -1;
  private static final int CONTEXT = 10;
  private static final String ESCAPES = "\"\\/bfnrt";
  private static final String ESCAPED = "\"\\/\b\f\n\r\t";

  private final Realm realm;
  private final String text;
  private final @Nullable IdentityHashMap<Value, String> sources;
  private final Map<JsString, JsString> keys = new HashMap<>();
  private int position;

  JsonReader(Realm realm, String text, boolean keepsSources) {
    this.realm = realm;
    this.text = text;
    this.sources = keepsSources ? new IdentityHashMap<>() : null;
  }

  /** How a primitive was spelled, which a reviver is told. */
  @Nullable String sourceOf(Value value) {
    return sources == null ? null : sources.get(value);
  }

  Value readAll() {
    realm.meter().spend(text.length() * 4L, text.length() * 2L);
    Value value = readValue();
    if (peekToken() != END) {
      throw error("Unexpected non-whitespace character after JSON");
    }
    return value;
  }

  private int peek() {
    return position < text.length() ? text.charAt(position) : END;
  }

  private int peekToken() {
    while (peek() == ' ' || peek() == '\n' || peek() == '\r' || peek() == '\t') {
      position++;
    }
    return peek();
  }

  private boolean accept(char wanted) {
    boolean found = peek() == wanted;
    position += found ? 1 : 0;
    return found;
  }

  private boolean acceptToken(char wanted) {
    return peekToken() == wanted && accept(wanted);
  }

  private Value readValue() {
    realm.meter().spend(100, 200);
    int first = peekToken();
    int start = position;
    Value value =
        switch (first) {
          case '{' -> readNested(realm.newObject(), this::readObject);
          case '[' -> readNested(realm.newArray(), this::readArray);
          case '"' -> readString();
          case 't' -> readWord(TRUE);
          case 'f' -> readWord(FALSE);
          case 'n' -> readWord(NULL);
          default -> readNumber();
        };
    if (sources != null && !(value instanceof JsObject)) {
      AbstractOperations.reserve(sources.size() * 4L);
      sources.put(value, text.substring(start, position));
    }
    return value;
  }

  private <T extends JsObject> Value readNested(T container, Function<T, Value> read) {
    position++;
    return WorkInProgress.holding(
        realm, container, () -> realm.nested(() -> read.apply(container)));
  }

  private Value readObject(JsObject object) {
    if (acceptToken('}')) {
      return object;
    }
    boolean first = true;
    do {
      if (peekToken() != '"') {
        throw errorInJson(
            first ? "Expected property name or '}'" : "Expected double-quoted property name");
      }
      // Rows repeat their keys, which would otherwise take a third of their room.
      JsString key = keys.computeIfAbsent(readString(), Function.identity());
      if (!acceptToken(':')) {
        throw errorInJson("Expected ':' after property name");
      }
      object.put(key, readValue());
      first = false;
    } while (acceptToken(','));
    if (!acceptToken('}')) {
      throw errorInJson("Expected ',' or '}' after property value");
    }
    return object;
  }

  private Value readArray(JsArray array) {
    if (acceptToken(']')) {
      return array;
    }
    do {
      array.push(readValue());
    } while (acceptToken(','));
    if (!acceptToken(']')) {
      throw errorInJson("Expected ',' or ']' after array element");
    }
    return array;
  }

  private Value readWord(Value meaning) {
    String word = meaning.toString();
    for (int i = 0; i < word.length(); i++) {
      if (!accept(word.charAt(i))) {
        throw unexpected();
      }
    }
    return meaning;
  }

  private Value readNumber() {
    int start = position;
    if (!accept('-') && !atDigit()) {
      throw unexpected();
    }
    if (!accept('0')) {
      readDigits("No number after minus sign");
    } else if (atDigit()) {
      throw unexpected();
    }
    if (accept('.')) {
      readDigits("Unterminated fractional number");
    }
    if (accept('e') || accept('E')) {
      position += peek() == '+' || peek() == '-' ? 1 : 0;
      readDigits("Exponent part is missing a number");
    }
    return number(Double.parseDouble(text.substring(start, position)));
  }

  private boolean atDigit() {
    return peek() >= '0' && peek() <= '9';
  }

  private void readDigits(String complaint) {
    if (!atDigit()) {
      throw errorInJson(complaint);
    }
    while (atDigit()) {
      position++;
    }
  }

  private JsString readString() {
    position++;
    StringBuilder content = new StringBuilder();
    while (!accept('"')) {
      if (peek() < ' ') {
        throw errorInJson(
            peek() == END ? "Unterminated string" : "Bad control character in string literal");
      }
      Metering.chargeRound(content.length(), 1);
      content.append(accept('\\') ? readEscape() : text.charAt(position++));
    }
    return string(content.toString());
  }

  private char readEscape() {
    if (accept('u')) {
      for (int i = 0; i < 4; i++, position++) {
        if (peek() == END || !HexFormat.isHexDigit(peek())) {
          throw errorInJson("Bad Unicode escape");
        }
      }
      return (char) HexFormat.fromHexDigits(text, position - 4, position);
    }
    int escape = ESCAPES.indexOf(peek());
    if (escape < 0) {
      throw peek() == END || peek() > 0xFF ? unexpected() : errorInJson("Bad escaped character");
    }
    position++;
    return ESCAPED.charAt(escape);
  }

  private JsException unexpected() {
    if (peek() == '"' || peek() == '-' || atDigit()) {
      return errorInJson(peek() == '"' ? "Unexpected string" : "Unexpected number");
    }
    if (peek() == END) {
      return new JsException(ErrorKind.SYNTAX, "Unexpected end of JSON input");
    }
    boolean isCommonMistake =
        List.of("undefined", "NaN", "Infinity", "[object Object]").contains(text);
    String token = isCommonMistake ? "" : "Unexpected token '" + text.charAt(position) + "', ";
    return new JsException(ErrorKind.SYNTAX, token + excerpt() + " is not valid JSON");
  }

  private String excerpt() {
    boolean isLong = text.length() > CONTEXT * 2;
    boolean cutsStart = isLong && position >= CONTEXT;
    boolean cutsEnd = isLong && position < text.length() - CONTEXT;
    return (cutsStart ? "...\"" : "\"")
        + text.substring(
            cutsStart ? position - CONTEXT : 0, cutsEnd ? position + CONTEXT : text.length())
        + (cutsEnd ? "\"..." : "\"");
  }

  private JsException errorInJson(String complaint) {
    return error(complaint + " in JSON");
  }

  private JsException error(String complaint) {
    int line = 1;
    int lineStart = 0;
    for (int i = 0; i < position; i++) {
      if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
        line++;
        lineStart = i + 1;
      }
    }
    return new JsException(
        ErrorKind.SYNTAX,
        complaint
            + " at position "
            + position
            + " (line "
            + line
            + " column "
            + (position - lineStart + 1)
            + ")");
  }
}
