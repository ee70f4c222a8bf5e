package dev.looplanes.host.bytes;

import dev.looplanes.js.value.JsObject;
import dev.looplanes.js.vm.meter.Meter;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;

/** One zlib stream: it is fed a chunk, and then pulled from until it gives less than was asked. */
abstract sealed class Codec extends JsObject permits Compressor, Decompressor {
  /** What is wrapped around the compressed data. Only a decompressor can tell for itself. */
  enum Format {
    RAW,
    ZLIB,
    GZIP,
    EITHER
  }

  /** The value of {@code Z_FINISH}. Java's other flush modes have zlib's values too. */
  static final int FINISH = 4;

  /** As large as zlib's own state, so that the limit on memory covers that too. */
  private static final int SCRATCH_BYTES = 1 << 18;

  private static final int WORK_TO_START = 20_000;

  final Meter meter;
  final CRC32 checksum = new CRC32();
  byte[] scratch;
  ByteBuffer input = ByteBuffer.allocate(0);

  /** A field, since the census of memory cannot look into a buffer. */
  @SuppressWarnings("FieldCanBeLocal")
  private byte[] copied = new byte[0];

  Codec(Meter meter) {
    super(null);
    this.meter = meter;
    meter.spendOverhead(WORK_TO_START);
    meter.allocate(SCRATCH_BYTES);
    scratch = new byte[SCRATCH_BYTES];
  }

  /** Reads the chunk where it lies, unless part of a header or trailer is left from the last. */
  void feed(ByteBuffer chunk) {
    if (input.hasRemaining()) {
      copyInputAnd(chunk);
    } else {
      input = chunk.order(ByteOrder.LITTLE_ENDIAN);
    }
  }

  /** Once a chunk gives no more, the program may write over it. */
  void releaseChunk() {
    copyInputAnd(ByteBuffer.allocate(0));
  }

  private void copyInputAnd(ByteBuffer more) {
    int length = input.remaining() + more.remaining();
    meter.spendOverhead(length / 8);
    meter.allocate(length);
    copied = new byte[length];
    input = ByteBuffer.wrap(copied).order(ByteOrder.LITTLE_ENDIAN).put(input).put(more).flip();
  }

  /** Writes until the output holds {@code room} bytes, or the chunk gives no more. */
  abstract void pull(ByteArrayOutputStream output, int room, int flush) throws DataFormatException;

  /** Whether the compressed data has come to its end. */
  abstract boolean hasEnded();

  void close() {
    scratch = new byte[0];
  }
}
