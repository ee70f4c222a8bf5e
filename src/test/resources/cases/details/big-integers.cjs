// Integers of megabytes are ordinary values, and the largest is refused as V8 refuses it.
const huge = 2n ** 20000000n;
console.log(huge > 1, huge === 1n << 20000000n, (huge - 1n) % 1000000007n, (huge + 255n).toString(16).slice(-4));
const power = 7n ** 60000n;
console.log(String(power).length, BigInt(String(-power)) === -power, power / 7n ** 59999n, power > Number.MAX_VALUE);
console.log(2n ** 53n + 1n > 2 ** 53, 2n ** 53n == 2 ** 53, 1n < 1.5, 0n << 10n ** 12n);
for (const grow of [() => 1n << 2n ** 31n, () => 3n ** 2n ** 40n]) {
  try { grow(); } catch (e) { console.log(e.name, e.message); }
}
