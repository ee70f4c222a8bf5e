package dev.looplanes.host.bytes;

import dev.looplanes.js.value.Halt;
import dev.looplanes.js.vm.meter.Meter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;

/** The deliberately slow hashes. They pay the meter as they go, so a limit or Cancel stops them. */
final class KeyDerivation {
  private static final int WORK_PER_ROUND = 360;
  private static final int WORK_PER_SALSA = 85;
  private static final int SALSA_WORDS = 16;
  private static final int SALSA_DOUBLE_ROUNDS = 4;

  /** The words of each quarter round: four down the columns, then four along the rows. */
  private static final int[][] QUARTER_ROUNDS = {
    {0, 4, 8, 12}, {5, 9, 13, 1}, {10, 14, 2, 6}, {15, 3, 7, 11},
    {0, 1, 2, 3}, {5, 6, 7, 4}, {10, 11, 8, 9}, {15, 12, 13, 14}
  };

  private final Meter meter;
  private long work;

  KeyDerivation(Meter meter) {
    this.meter = meter;
  }

  /** What it has paid so far. */
  long work() {
    return work;
  }

  private void pay(long count) {
    work += count;
    meter.spendOverhead(count);
  }

  /** RFC 8018, section 5.2. */
  byte[] pbkdf2(Hmac password, byte[] salt, int rounds, int length) {
    ByteBuffer key = ByteBuffer.allocate(length);
    ByteBuffer numberedSalt = ByteBuffer.allocate(salt.length + Integer.BYTES).put(salt);
    for (int block = 1; key.hasRemaining(); block++) {
      pay(WORK_PER_ROUND + salt.length);
      byte[] link = password.sign(numberedSalt.putInt(salt.length, block).array());
      byte[] sum = link.clone();
      for (int round = 1; round < rounds; round++) {
        pay(WORK_PER_ROUND);
        link = password.sign(link);
        for (int i = 0; i < sum.length; i++) {
          sum[i] = (byte) (sum[i] ^ link[i]);
        }
      }
      key.put(sum, 0, Math.min(sum.length, key.remaining()));
    }
    return key.array();
  }

  /** RFC 7914, whose N, r and p are the cost, the block size and the lanes. */
  byte[] scrypt(Hmac password, byte[] salt, int cost, int blockSize, int lanes, int length) {
    double laneBytes = 2.0 * blockSize * SALSA_WORDS * Integer.BYTES;
    if (laneBytes * (cost + 3.0 * lanes) > Meter.MAX_HEAP_MEGABYTES << 20) {
      throw new Halt.OutOfMemory();
    }
    byte[] state = pbkdf2(password, salt, 1, (int) (laneBytes * lanes));
    IntBuffer words = ByteBuffer.wrap(state).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    int[] lane = new int[2 * blockSize * SALSA_WORDS];
    int[] memory = new int[cost * lane.length];
    for (int start = 0; start < words.limit(); start += lane.length) {
      words.get(start, lane);
      words.put(start, mixThroughMemory(lane, memory, cost));
    }
    return pbkdf2(password, state, 1, length);
  }

  private int[] mixThroughMemory(int[] lane, int[] memory, int cost) {
    int size = lane.length;
    int[] block = lane;
    for (int step = 0; step < cost; step++) {
      System.arraycopy(block, 0, memory, step * size, size);
      block = mixBlock(block);
    }
    for (int step = 0; step < cost; step++) {
      int chosen = block[size - SALSA_WORDS] & (cost - 1);
      xorInto(block, memory, chosen * size);
      block = mixBlock(block);
    }
    return block;
  }

  private int[] mixBlock(int[] block) {
    int pieces = block.length / SALSA_WORDS;
    int[] mixed = new int[block.length];
    int[] running = Arrays.copyOfRange(block, block.length - SALSA_WORDS, block.length);
    for (int piece = 0; piece < pieces; piece++) {
      pay(WORK_PER_SALSA);
      xorInto(running, block, piece * SALSA_WORDS);
      salsa(running);
      int place = piece / 2 + (piece % 2) * (pieces / 2);
      System.arraycopy(running, 0, mixed, place * SALSA_WORDS, SALSA_WORDS);
    }
    return mixed;
  }

  private static void xorInto(int[] target, int[] source, int start) {
    for (int i = 0; i < target.length; i++) {
      target[i] ^= source[start + i];
    }
  }

  private static void salsa(int[] words) {
    int[] x = words.clone();
    for (int round = 0; round < SALSA_DOUBLE_ROUNDS; round++) {
      for (int[] at : QUARTER_ROUNDS) {
        x[at[1]] ^= Integer.rotateLeft(x[at[0]] + x[at[3]], 7);
        x[at[2]] ^= Integer.rotateLeft(x[at[1]] + x[at[0]], 9);
        x[at[3]] ^= Integer.rotateLeft(x[at[2]] + x[at[1]], 13);
        x[at[0]] ^= Integer.rotateLeft(x[at[3]] + x[at[2]], 18);
      }
    }
    for (int i = 0; i < SALSA_WORDS; i++) {
      words[i] += x[i];
    }
  }
}
