package dev.looplanes.host.bytes;

import static dev.looplanes.js.vm.Builtin.method;
import static java.nio.ByteBuffer.wrap;

import dev.looplanes.js.value.Value;
import dev.looplanes.js.value.Values;
import dev.looplanes.js.vm.Builtin;
import dev.looplanes.js.vm.Call;
import dev.looplanes.js.vm.Realm;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The arithmetic behind {@code crypto}. An algorithm is passed as its JDK name and block size. */
public final class CryptoPrimitives {

  private final Realm realm;
  private final IntFunction<Supplier<byte[]>> randomBytes;

  public CryptoPrimitives(Realm realm, IntFunction<Supplier<byte[]>> randomBytes) {
    this.realm = realm;
    this.randomBytes = randomBytes;
  }

  public List<Builtin> rows() {
    return List.of(
        // (message, algorithm, block size, key): with no key, a plain hash.
        method("digest", 4, "", this::digest),
        // (password, algorithm, block size, salt, length, rounds)
        method("pbkdf2", 6, "", this::pbkdf2),
        // (password, salt, length, cost, block size, lanes)
        method("scrypt", 6, "", this::scrypt),
        // (bytes)
        method("randomize", 1, "", this::randomize),
        method("random", 0, "", call -> Values.number(realm.host().random())));
  }

  private static Hmac.Algorithm algorithmOf(Call call) {
    return new Hmac.Algorithm(call.textAt(1), (int) call.numberAt(2));
  }

  private byte[] read(Call call, int index) {
    JsBytes bytes = JsBytes.at(call, index);
    realm.meter().spendOverhead(bytes.length());
    return bytes.toArray();
  }

  private Value digest(Call call) {
    byte[] message = read(call, 0);
    return JsBytes.copyOf(
        realm,
        JsBytes.at(call, 0).prototype(),
        call.argument(3).isUndefined()
            ? algorithmOf(call).newDigest().digest(message)
            : new Hmac(algorithmOf(call), read(call, 3)).sign(message));
  }

  private Value pbkdf2(Call call) {
    Hmac.Algorithm algorithm = algorithmOf(call);
    byte[] secret = read(call, 0);
    Hmac password = new Hmac(algorithm, secret);
    byte[] salt = read(call, 3);
    int length = (int) call.numberAt(4);
    int rounds = (int) call.numberAt(5);
    DerivedKeys.Inputs inputs =
        new DerivedKeys.Inputs(algorithm, wrap(secret), wrap(salt), List.of(rounds, length));
    return JsBytes.at(call, 0)
        .lazySibling(
            length,
            () ->
                DerivedKeys.of(
                    inputs, realm.meter(), slow -> slow.pbkdf2(password, salt, rounds, length)));
  }

  private Value scrypt(Call call) {
    byte[] secret = read(call, 0);
    Hmac password = new Hmac(Hmac.Algorithm.SHA_256, secret);
    byte[] salt = read(call, 1);
    int length = (int) call.numberAt(2);
    int cost = (int) call.numberAt(3);
    int blockSize = (int) call.numberAt(4);
    int lanes = (int) call.numberAt(5);
    DerivedKeys.Inputs inputs =
        new DerivedKeys.Inputs(
            Hmac.Algorithm.SHA_256,
            wrap(secret),
            wrap(salt),
            List.of(cost, blockSize, lanes, length));
    return JsBytes.at(call, 0)
        .lazySibling(
            length,
            () ->
                DerivedKeys.of(
                    inputs,
                    realm.meter(),
                    slow -> slow.scrypt(password, salt, cost, blockSize, lanes, length)));
  }

  private Value randomize(Call call) {
    JsBytes bytes = JsBytes.at(call, 0);
    realm.meter().spendOverhead(bytes.length());
    bytes.fillLazily(randomBytes.apply(bytes.length()));
    return call.argument(0);
  }
}
