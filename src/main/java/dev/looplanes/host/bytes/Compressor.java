package dev.looplanes.host.bytes;

import dev.looplanes.js.vm.meter.Meter;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.Deflater;

/** Deflates, and writes gzip's header and trailer. */
final class Compressor extends Codec {
  /** Input is charged for in pieces of this size, so that a limit can stop a long job. */
  private static final int PIECE = 1 << 16;

  private static final int WORK_PER_BYTE_READ = 6;
  private static final int WORK_PER_BYTE_WRITTEN = 24;
  private static final byte UNIX = 3;

  private final Deflater deflater;
  private final boolean isGzip;

  /** What is yet to be written of the header, or of the trailer. */
  private ByteBuffer framing = ByteBuffer.allocate(0);

  private boolean hasEnded;

  Compressor(Meter meter, Format format, int level) {
    super(meter);
    deflater = new Deflater(level, format != Format.ZLIB);
    isGzip = format == Format.GZIP;
    if (isGzip) {
      byte effort = (byte) (level == 9 ? 2 : level == 0 || level == 1 ? 4 : 0);
      framing = ByteBuffer.wrap(new byte[] {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, effort, UNIX});
    }
  }

  @Override
  void pull(ByteArrayOutputStream output, int room, int flush) {
    boolean hasMore = true;
    while (output.size() < room) {
      if (framing.hasRemaining()) {
        output.write(framing.get());
      } else if (hasMore && !hasEnded) {
        hasMore = deflate(output, Math.min(room - output.size(), scratch.length), flush);
      } else {
        return;
      }
    }
  }

  /** Tells whether another call could give more. */
  private boolean deflate(ByteArrayOutputStream output, int room, int flush) {
    boolean isLastPiece = input.remaining() <= PIECE;
    ByteBuffer piece = input.slice(input.position(), Math.min(input.remaining(), PIECE));
    deflater.setInput(piece);
    if (isLastPiece && flush == FINISH) {
      deflater.finish();
    }
    int written =
        deflater.deflate(
            scratch, 0, room, isLastPiece && flush != FINISH ? flush : Deflater.NO_FLUSH);
    int read = piece.position();
    checksum.update(piece.flip());
    input.position(input.position() + read);
    meter.spendOverhead(
        1 + (long) read * WORK_PER_BYTE_READ + (long) written * WORK_PER_BYTE_WRITTEN);
    output.write(scratch, 0, written);
    if (deflater.finished()) {
      if (isGzip) {
        framing = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN);
        framing.putInt((int) checksum.getValue()).putInt((int) deflater.getBytesRead()).flip();
      }
      hasEnded = true;
      close();
    }
    return written == room || input.hasRemaining();
  }

  @Override
  boolean hasEnded() {
    return hasEnded;
  }

  @Override
  void close() {
    deflater.end();
    super.close();
  }
}
