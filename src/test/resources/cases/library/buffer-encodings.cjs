const text = 'Việt 😀 \ud800!';
for (const encoding of ['utf8', 'UTF-16LE', 'latin1', 'ascii']) {
  const bytes = Buffer.from(text, encoding);
  console.log(bytes, Buffer.byteLength(text, encoding), JSON.stringify(bytes.toString(encoding)));
}
const bytes = Buffer.from([251, 255, 254, 257, -1.5, '7']);
console.log(['hex', 'base64', 'base64url'].map((encoding) => bytes.toString(encoding, 0, 5)));
console.log(Buffer.from('1ag3', 'hex'), Buffer.from('abc', 'hex'), Buffer.from('aG k\n=', 'base64'));
console.log(Buffer.from('-_-_x', 'base64'), Buffer.from([0xe1, 0xbb, 0x41, 0xff]).toString());
console.log(Buffer.isEncoding('Hex'), Buffer.isEncoding('utf9'), Buffer.isEncoding(''));
console.log(btoa('héllo'), atob(' aGk= '), `${Buffer.from('hi')}` + Buffer.from('!'));
console.log(JSON.stringify(bytes), Buffer.from(JSON.parse(JSON.stringify(bytes))));
console.log(Buffer.alloc(0), Buffer.alloc(51, 'ab'), { inside: [Buffer.from('xi')] });

const { StringDecoder } = require('string_decoder');
for (const encoding of ['utf8', 'utf16le', 'base64', 'hex']) {
  const decoder = new StringDecoder(encoding);
  const source = Buffer.from('ệ😀a', encoding === 'utf16le' ? encoding : 'utf8');
  const pieces = [...source].map((byte) => decoder.write(Buffer.of(byte)));
  console.log(JSON.stringify(pieces), decoder.end());
}
console.log(new StringDecoder().end(Buffer.from([0x61, 0xe1, 0xbb])));
