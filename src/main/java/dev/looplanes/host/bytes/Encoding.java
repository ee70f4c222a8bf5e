package dev.looplanes.host.bytes;

import dev.looplanes.js.value.Metering;
import dev.looplanes.js.value.Surrogates;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/** A way to write text as bytes, or bytes as text. Like Node, each skips what it cannot read. */
enum Encoding {
  UTF8,
  UTF16LE,
  LATIN1,
  ASCII,
  HEX,
  BASE64,
  BASE64URL;

  /** For each character that a pattern or a stream has to look at. */
  private static final int DIGIT_COST = 5;

  private static final Pattern NOT_BASE64 = Pattern.compile("(?s)=.*|[^A-Za-z0-9+/]");

  static Encoding named(String name) {
    return valueOf(name.toUpperCase(Locale.ROOT));
  }

  byte[] encode(String text) {
    return switch (this) {
      case UTF8 -> Surrogates.withoutLoneOnes(text).getBytes(StandardCharsets.UTF_8);
      case UTF16LE -> codeUnits(text);
      case LATIN1, ASCII -> lowBytes(text);
      case HEX -> leadingHex(text);
      case BASE64, BASE64URL -> lenientBase64(text);
    };
  }

  String decode(byte[] bytes) {
    return switch (this) {
      case UTF8 -> new String(bytes, StandardCharsets.UTF_8);
      case UTF16LE ->
          ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().toString();
      case LATIN1 -> new String(bytes, StandardCharsets.ISO_8859_1);
      case ASCII -> withoutHighBits(bytes);
      case HEX -> HexFormat.of().formatHex(bytes);
      case BASE64 -> Base64.getEncoder().encodeToString(bytes);
      case BASE64URL -> Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    };
  }

  private static byte[] codeUnits(String text) {
    byte[] bytes = new byte[text.length() * 2];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asCharBuffer().put(text);
    return bytes;
  }

  private static byte[] lowBytes(String text) {
    byte[] bytes = new byte[text.length()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) text.charAt(i);
    }
    return bytes;
  }

  private static byte[] leadingHex(String text) {
    Metering.charge((long) text.length() * DIGIT_COST);
    int digits = (int) text.chars().takeWhile(HexFormat::isHexDigit).count();
    return HexFormat.of().parseHex(text.substring(0, digits - digits % 2));
  }

  private static byte[] lenientBase64(String text) {
    Metering.charge((long) text.length() * DIGIT_COST);
    String digits = NOT_BASE64.matcher(text.replace('-', '+').replace('_', '/')).replaceAll("");
    int usable = digits.length() % 4 == 1 ? digits.length() - 1 : digits.length();
    return Base64.getDecoder().decode(digits.substring(0, usable));
  }

  private static String withoutHighBits(byte[] bytes) {
    char[] text = new char[bytes.length];
    for (int i = 0; i < text.length; i++) {
      text[i] = (char) (bytes[i] & Byte.MAX_VALUE);
    }
    return new String(text);
  }
}
