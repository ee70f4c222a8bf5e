const crypto = require('crypto');
for (const name of ['md5', 'sha1', 'SHA-256', 'sha384', 'sha512', 'sha512-256', 'sha3-256']) {
  console.log(crypto.createHash(name).update('Việt').update('ff', 'hex').digest('base64'));
  console.log(crypto.createHmac(name, 'k'.repeat(200)).update('a').digest('hex'));
  console.log(crypto.pbkdf2Sync('', Buffer.of(255, 0), 3, 70, name).toString('base64url'));
}
console.log(crypto.scryptSync('password', 'salt', 24, { N: 64, r: 3, p: 2 }), crypto.hash('md5', ''));
console.log(crypto.timingSafeEqual(Buffer.of(1), Buffer.of(2)), crypto.randomBytes(5).length);
console.log(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/.test(crypto.randomUUID()));
console.log(globalThis.crypto.randomUUID() === crypto.randomUUID(), crypto.randomInt(-3, -2));
for (const mistake of [
  () => crypto.createHash('x'),
  () => crypto.createHash('md5').update(1),
  () => crypto.pbkdf2('a', 'b', 1, 1, () => {}),
  () => crypto.pbkdf2Sync('a', 'b', 0, 1, 'md5'),
  () => crypto.scryptSync('a', 'b', 1, { N: 32768 }),
  () => crypto.randomInt(3, 1),
  () => crypto.timingSafeEqual(Buffer.of(1), Buffer.of()),
]) {
  try {
    mistake();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
