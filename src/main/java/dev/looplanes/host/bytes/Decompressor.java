package dev.looplanes.host.bytes;

import static java.util.Objects.requireNonNull;

import dev.looplanes.js.vm.meter.Meter;
import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Inflates, and checks gzip's headers and trailers. Its faults are in zlib's words. */
final class Decompressor extends Codec {
  private enum Part {
    HEADER,
    BODY,
    TRAILER,
    END
  }

  private static final short GZIP_MAGIC = (short) 0x8b1f;
  private static final int DEFLATE_METHOD = 8;
  private static final int HAS_HEADER_CHECKSUM = 2;
  private static final int HAS_EXTRA_FIELD = 4;
  private static final int HAS_NAME = 8;
  private static final int HAS_COMMENT = 16;
  private static final int RESERVED_FLAGS = 0xe0;
  private static final int TIME_AND_SYSTEM_BYTES = 6;
  private static final int TRAILER_BYTES = 8;
  private static final int WORK_PER_BYTE = 3;

  private Format format;
  private Part part = Part.HEADER;
  private @Nullable Inflater inflater;

  Decompressor(Meter meter, Format format) {
    super(meter);
    this.format = format;
  }

  @Override
  void pull(ByteArrayOutputStream output, int room, int flush) throws DataFormatException {
    boolean hasMore = true;
    while (hasMore && output.size() < room) {
      hasMore =
          switch (part) {
            case HEADER -> header();
            case BODY -> body(output, Math.min(room - output.size(), scratch.length));
            case TRAILER -> trailer();
            case END -> nextMember();
          };
    }
  }

  private boolean header() throws DataFormatException {
    int start = input.position();
    if (format != Format.RAW && input.remaining() < Short.BYTES) {
      return false;
    } else if (format == Format.EITHER) {
      format = input.getShort(start) == GZIP_MAGIC ? Format.GZIP : Format.ZLIB;
    }
    try {
      if (format == Format.GZIP) {
        gzipHeader();
      }
    } catch (BufferUnderflowException incomplete) {
      input.position(start);
      return false;
    }
    if (inflater == null) {
      inflater = new Inflater(format != Format.ZLIB);
    }
    inflater.reset();
    checksum.reset();
    part = Part.BODY;
    return true;
  }

  private void gzipHeader() throws DataFormatException {
    require(input.getShort() == GZIP_MAGIC, "incorrect header check");
    int method = input.get();
    int flags = input.get();
    require(method == DEFLATE_METHOD, "unknown compression method");
    require((flags & RESERVED_FLAGS) == 0, "unknown header flags set");
    skip(TIME_AND_SYSTEM_BYTES);
    skip((flags & HAS_EXTRA_FIELD) == 0 ? 0 : Short.toUnsignedInt(input.getShort()));
    for (int texts = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); texts > 0; ) {
      meter.spendOverhead(1);
      texts -= input.get() == 0 ? 1 : 0;
    }
    skip((flags & HAS_HEADER_CHECKSUM) == 0 ? 0 : Short.BYTES);
  }

  private void skip(int length) {
    if (length > input.remaining()) {
      throw new BufferUnderflowException();
    }
    input.position(input.position() + length);
  }

  private boolean body(ByteArrayOutputStream output, int room) throws DataFormatException {
    Inflater body = requireNonNull(inflater);
    int start = input.position();
    body.setInput(input);
    int written = body.inflate(scratch, 0, room);
    meter.spendOverhead((1L + input.position() - start + written) * WORK_PER_BYTE);
    require(!body.needsDictionary(), "Missing dictionary");
    checksum.update(scratch, 0, written);
    output.write(scratch, 0, written);
    if (body.finished()) {
      part = format == Format.GZIP ? Part.TRAILER : Part.END;
    }
    return part != Part.BODY || written == room;
  }

  private boolean trailer() throws DataFormatException {
    if (input.remaining() < TRAILER_BYTES) {
      return false;
    }
    require(input.getInt() == (int) checksum.getValue(), "incorrect data check");
    require(
        input.getInt() == (int) requireNonNull(inflater).getBytesWritten(),
        "incorrect length check");
    part = Part.END;
    return true;
  }

  /** A gzip file may hold several members, and zeros may pad it. */
  private boolean nextMember() {
    if (format == Format.GZIP && input.hasRemaining() && input.get(input.position()) != 0) {
      part = Part.HEADER;
    }
    return part != Part.END;
  }

  private static void require(boolean holds, String otherwise) throws DataFormatException {
    if (!holds) {
      throw new DataFormatException(otherwise);
    }
  }

  @Override
  boolean hasEnded() {
    return part == Part.END;
  }

  @Override
  void close() {
    if (inflater != null) {
      inflater.end();
    }
    super.close();
  }
}
