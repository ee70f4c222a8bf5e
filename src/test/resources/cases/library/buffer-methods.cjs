const whole = Buffer.from('hello world');
const part = whole.subarray(-5);
part[0] = 87 + 256;
part[9] = 1;
console.log(`${whole}`, part.length, part[9], Object.keys(part), [...part.slice(1, -2).entries()]);
console.log(whole.indexOf('o'), whole.indexOf(111, 5), whole.lastIndexOf('l', -3), whole.indexOf(''));
console.log(whole.includes(part), whole.includes('x'), whole.indexOf('6c6c', 'hex'));
console.log(whole.copy(whole, 2, 0, 5), `${whole}`, Buffer.concat([part, part], 7));
console.log(Buffer.alloc(5).fill('ab', 1), Buffer.alloc(3, 'ff01', 'hex'), Buffer.alloc(2, 257));
console.log(Buffer.compare(Buffer.of(200), Buffer.of(1, 2)), part.equals(Buffer.from(part)));
console.log(part.map((byte) => byte + 1), part.reduce((sum, byte) => sum + byte), part.at(-1));
const small = Buffer.alloc(4);
console.log(small.write('aệệ'), small.write('ffee', 3, 'hex'), small, Buffer.isBuffer(small));

const numbers = Buffer.alloc(8);
console.log(numbers.writeInt16LE(-2), numbers.writeUInt32BE(0xdeadbeef, 2), numbers);
console.log(numbers.readUInt16LE(), numbers.readInt32BE(2), numbers.readIntLE(1, 5));
console.log(numbers.readBigUInt64BE(), numbers.writeBigInt64LE(-5n), numbers.readInt8(0));

for (const mistake of [
  () => Buffer.from(1),
  () => Buffer.from('a', 'x'),
  () => Buffer.alloc(-1),
  () => Buffer.concat(['a']),
  () => Buffer.byteLength(1),
  () => small.readUInt32BE(1),
  () => small.readBigInt64BE(),
  () => small.writeUInt8(256),
  () => small.writeInt32BE(2 ** 40),
  () => numbers.writeBigInt64BE(2n ** 70n),
  () => small.fill('zz', 'hex'),
  () => small.write('a', 9),
]) {
  try {
    mistake();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
