package dev.looplanes.js.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the operations that work in pieces to Java's own. */
class BigIntegersTest {
  private final Random random = new Random(1);

  @BeforeEach
  void nobodyPays() {
    Metering.ofThisThread().setPayer(null);
  }

  /** Runs of ones and of zeros are where carries and estimates go wrong. */
  private List<BigInteger> samples(int bits) {
    BigInteger power = BigInteger.ONE.shiftLeft(bits);
    return List.of(
        new BigInteger(bits, random),
        new BigInteger(bits, random).negate(),
        power,
        power.subtract(BigInteger.ONE));
  }

  @ParameterizedTest
  @CsvSource({
    "70, 20",
    "40000, 10",
    "40000, 39990",
    "90000, 100",
    "90000, 45000",
    "100000, 80000",
    "70000, 70000"
  })
  void productsAndQuotients(int bits, int otherBits) {
    for (BigInteger x : samples(bits)) {
      for (BigInteger y : samples(otherBits)) {
        assertThat(BigIntegers.multiply(x, y)).isEqualTo(x.multiply(y));
        assertThat(new BigInteger[] {BigIntegers.quotient(x, y), BigIntegers.remainder(x, y)})
            .isEqualTo(x.divideAndRemainder(y));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 8, 10, 16, 36})
  void digits(int radix) {
    List<BigInteger> values = new ArrayList<>(samples(50_000));
    values.addAll(
        List.of(
            BigInteger.ZERO,
            BigInteger.valueOf(radix).pow(9000),
            BigInteger.valueOf(radix).pow(4096).subtract(BigInteger.ONE)));
    for (BigInteger value : values) {
      assertThat(BigIntegers.format(value, radix)).isEqualTo(value.toString(radix));
      assertThat(BigIntegers.parse(value.abs().toString(radix), radix)).isEqualTo(value.abs());
    }
  }

  @ParameterizedTest
  @CsvSource({"7, 0", "-12, 30001", "-2, 100000", "1000, 9000"})
  void powers(BigInteger base, int exponent) {
    assertThat(BigIntegers.power(base, exponent)).isEqualTo(base.pow(exponent));
  }
}
