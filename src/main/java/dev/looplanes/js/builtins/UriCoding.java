package dev.looplanes.js.builtins;

import static dev.looplanes.js.value.Values.string;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.looplanes.js.builtins.support.Texts;
import dev.looplanes.js.value.ErrorKind;
import dev.looplanes.js.value.JsException;
import dev.looplanes.js.value.Value;
import dev.looplanes.js.vm.Call;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.HexFormat;

/** Percent-encoding. */
final class UriCoding {
  static final String RESERVED = ";/?:@&=+$,#";
  private static final String UNRESERVED_MARKS = "-_.!~*'()";
  private static final HexFormat ESCAPES = HexFormat.of().withPrefix("%").withUpperCase();
  private static final int ESCAPE_LENGTH = 3;

  private UriCoding() {}

  static Value encode(Call call, String alsoKept) {
    StringBuilder encoded = new StringBuilder();
    call.textAt(0)
        .codePoints()
        .forEach(
            codePoint -> {
              if (Texts.isSurrogate(codePoint)) {
                throw malformed();
              }
              String character = Character.toString(codePoint);
              boolean kept =
                  (codePoint <= 'z' && Character.isLetterOrDigit(codePoint))
                      || UNRESERVED_MARKS.contains(character)
                      || alsoKept.contains(character);
              call.realm().meter().spend(10);
              Texts.append(
                  call.realm(),
                  encoded,
                  kept ? character : ESCAPES.formatHex(character.getBytes(UTF_8)));
            });
    return string(encoded.toString());
  }

  static Value decode(Call call, String leftEncoded) {
    String text = call.textAt(0);
    call.realm().meter().spend(text.length() * 10L);
    StringBuilder decoded = new StringBuilder();
    int at = 0;
    for (int percent = text.indexOf('%'); percent >= 0; percent = text.indexOf('%', at)) {
      decoded.append(text, at, percent);
      int leadingOnes = Integer.numberOfLeadingZeros(~(bytesAt(text, percent, 1)[0] << 24));
      byte[] bytes = bytesAt(text, percent, Math.max(1, leadingOnes));
      at = percent + bytes.length * ESCAPE_LENGTH;
      String character = characterOf(bytes);
      decoded.append(leftEncoded.contains(character) ? text.substring(percent, at) : character);
    }
    return Texts.make(call, decoded + text.substring(at));
  }

  private static byte[] bytesAt(String text, int start, int count) {
    try {
      return ESCAPES.parseHex(text.substring(start, start + count * ESCAPE_LENGTH));
    } catch (IllegalArgumentException | IndexOutOfBoundsException notEscapes) {
      throw malformed();
    }
  }

  private static String characterOf(byte[] bytes) {
    try {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      throw malformed();
    }
  }

  private static JsException malformed() {
    return new JsException(ErrorKind.URI, "URI malformed");
  }
}
