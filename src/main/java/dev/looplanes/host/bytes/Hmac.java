package dev.looplanes.host.bytes;

import dev.looplanes.js.value.Halt;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;

/** A keyed hash (RFC 2104) over any digest. The JDK's own refuses an empty key. */
final class Hmac {
  private static final int INNER_PAD = 0x36;
  private static final int OUTER_PAD = 0x5c;

  private final MessageDigest digest;
  private final byte[] innerKey;
  private final byte[] outerKey;

  /** An algorithm by its name in the JDK, and the bytes in one of its blocks. */
  record Algorithm(String name, int blockSize) {
    static final Algorithm SHA_256 = new Algorithm("SHA-256", 64);

    MessageDigest newDigest() {
      try {
        return MessageDigest.getInstance(name);
      } catch (NoSuchAlgorithmException e) {
        throw new Halt.Unsupported("the digest " + name);
      }
    }
  }

  Hmac(Algorithm algorithm, byte[] key) {
    digest = algorithm.newDigest();
    int size = algorithm.blockSize();
    innerKey = Arrays.copyOf(key.length > size ? digest.digest(key) : key, size);
    outerKey = innerKey.clone();
    for (int i = 0; i < size; i++) {
      innerKey[i] = (byte) (innerKey[i] ^ INNER_PAD);
      outerKey[i] = (byte) (outerKey[i] ^ OUTER_PAD);
    }
  }

  byte[] sign(byte[] message) {
    digest.update(innerKey);
    byte[] inner = digest.digest(message);
    digest.update(outerKey);
    return digest.digest(inner);
  }
}
