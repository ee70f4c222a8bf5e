package dev.looplanes.host.node.clients;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one HTTP/1 answer as its bytes come, and keeps only the start of its body. */
final class AnswerReader {
  private static final Pattern STATUS_LINE = Pattern.compile("HTTP/1\\.\\d (\\d{3})(?: .*)?");
  private static final String PROTOCOL = "HTTP/";
  private static final int LONGEST_LINE = 1 << 16;
  private static final int BYTES_KEPT = 400;
  private static final int LONGEST_EXCERPT = 80;

  private enum Part {
    STATUS,
    HEADERS,
    SIZED_BODY,
    CHUNK_SIZE,
    CHUNK,
    CHUNK_END,
    TRAILERS,
    BODY_UNTIL_CLOSE,
    WHOLE,
    GARBLED
  }

  private final boolean wantsABody;
  private final StringBuilder line = new StringBuilder();
  private final byte[] kept = new byte[BYTES_KEPT];
  private int keptLength;
  private Part part = Part.STATUS;
  private Part bodyPart = Part.BODY_UNTIL_CLOSE;
  private long left;
  private int status;
  private boolean announcesClose;

  AnswerReader(boolean wantsABody) {
    this.wantsABody = wantsABody;
  }

  void feed(ByteBuffer bytes) {
    while (bytes.hasRemaining() && !isWhole() && !isGarbled()) {
      if (part == Part.SIZED_BODY || part == Part.CHUNK || part == Part.BODY_UNTIL_CLOSE) {
        readBody(bytes);
      } else {
        readLine((char) Byte.toUnsignedInt(bytes.get()));
      }
    }
  }

  private void readBody(ByteBuffer bytes) {
    int count =
        part == Part.BODY_UNTIL_CLOSE ? bytes.remaining() : (int) Math.min(left, bytes.remaining());
    int keeping = Math.min(count, BYTES_KEPT - keptLength);
    bytes.get(kept, keptLength, keeping).position(bytes.position() + count - keeping);
    keptLength += keeping;
    left -= count;
    if (left == 0 && part != Part.BODY_UNTIL_CLOSE) {
      part = part == Part.CHUNK ? Part.CHUNK_END : Part.WHOLE;
    }
  }

  private void readLine(char next) {
    int at = line.length();
    if (at == LONGEST_LINE
        || (part == Part.STATUS && at < PROTOCOL.length() && next != PROTOCOL.charAt(at))) {
      part = Part.GARBLED;
    } else if (next == '\n') {
      part = after(line.toString().strip());
      line.setLength(0);
    } else {
      line.append(next);
    }
  }

  private Part after(String text) {
    return switch (part) {
      case STATUS -> afterStatus(STATUS_LINE.matcher(text));
      case HEADERS -> text.isEmpty() ? afterHead() : afterHeader(text.toLowerCase(Locale.ROOT));
      case CHUNK_SIZE -> afterChunkSize(text.split(";", -1)[0]);
      case CHUNK_END -> text.isEmpty() ? Part.CHUNK_SIZE : Part.GARBLED;
      default -> text.isEmpty() ? Part.WHOLE : part;
    };
  }

  private Part afterStatus(Matcher statusLine) {
    if (!statusLine.matches()) {
      return Part.GARBLED;
    }
    status = Integer.parseInt(statusLine.group(1));
    return Part.HEADERS;
  }

  private Part afterHeader(String header) {
    String value = header.substring(header.indexOf(':') + 1).strip();
    if (header.startsWith("transfer-encoding:") && value.contains("chunked")) {
      bodyPart = Part.CHUNK_SIZE;
    } else if (header.startsWith("content-length:") && bodyPart != Part.CHUNK_SIZE) {
      if (!value.matches("\\d{1,18}")) {
        return Part.GARBLED;
      }
      left = Long.parseLong(value);
      bodyPart = left == 0 ? Part.WHOLE : Part.SIZED_BODY;
    }
    announcesClose |= header.startsWith("connection:") && value.contains("close");
    return Part.HEADERS;
  }

  private Part afterHead() {
    if (status < 200) {
      return Part.STATUS;
    }
    return wantsABody && status != 204 && status != 304 ? bodyPart : Part.WHOLE;
  }

  private Part afterChunkSize(String digits) {
    if (!digits.matches("\\p{XDigit}{1,15}")) {
      return Part.GARBLED;
    }
    left = Long.parseLong(digits, 16);
    return left == 0 ? Part.TRAILERS : Part.CHUNK;
  }

  boolean isWhole() {
    return part == Part.WHOLE;
  }

  boolean isGarbled() {
    return part == Part.GARBLED;
  }

  boolean endsAtClose() {
    return part == Part.BODY_UNTIL_CLOSE;
  }

  /** Whether the server has said that it will close the connection. */
  boolean announcesClose() {
    return announcesClose;
  }

  int status() {
    return status;
  }

  /** On one line, and with nothing that a terminal would act on. */
  String excerpt() {
    String text = new String(kept, 0, keptLength, UTF_8).replaceAll("[\\p{Cc}\\s]+", " ").strip();
    return text.codePointCount(0, text.length()) > LONGEST_EXCERPT
        ? text.substring(0, text.offsetByCodePoints(0, LONGEST_EXCERPT)) + "…"
        : text;
  }
}
