package dev.looplanes.host.bytes;

import dev.looplanes.js.vm.meter.Meter;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The last few slow hashes, since a search asks for the same one in each of its runs. A run pays
 * for a remembered one in full, so that it never depends on the runs before it.
 */
final class DerivedKeys {
  private static final int MOST_KEYS = 64;
  private static final int MOST_BYTES = 4096;

  /** The numbers are those of the function, which their count tells apart. */
  record Inputs(
      Hmac.Algorithm algorithm, ByteBuffer password, ByteBuffer salt, List<Integer> numbers) {}

  private record Derived(ByteBuffer key, long work) {}

  private static final Map<Inputs, Derived> KNOWN = new LinkedHashMap<>();

  private DerivedKeys() {}

  static byte[] of(Inputs inputs, Meter meter, Function<KeyDerivation, byte[]> derive) {
    Derived known = find(inputs);
    if (known != null) {
      meter.spendOverhead(known.work);
      byte[] copy = new byte[known.key.capacity()];
      known.key.get(0, copy);
      return copy;
    }
    KeyDerivation derivation = new KeyDerivation(meter);
    byte[] key = derive.apply(derivation);
    if (key.length + inputs.password.capacity() + inputs.salt.capacity() <= MOST_BYTES) {
      keep(inputs, new Derived(ByteBuffer.wrap(key.clone()), derivation.work()));
    }
    return key;
  }

  private static synchronized @Nullable Derived find(Inputs inputs) {
    return KNOWN.get(inputs);
  }

  private static synchronized void keep(Inputs inputs, Derived derived) {
    KNOWN.put(inputs, derived);
    if (KNOWN.size() > MOST_KEYS) {
      KNOWN.remove(KNOWN.keySet().iterator().next());
    }
  }
}
