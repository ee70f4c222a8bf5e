// runtimes: node node26
const zlib = require('zlib');
const attempt = (f) => { try { console.log(String(f()).slice(0, 40)); } catch (e) { console.log(e.name, e.code, e.errno, e.message); } };
const text = Array.from({ length: 20000 }, (_, i) => i * i).join();
const packed = zlib.gzipSync('hello');
const changed = (at) => { const copy = Buffer.from(packed); copy[at < 0 ? copy.length + at : at] ^= 0xff; return copy; };

for (const [pack, unpack] of [['gzip', 'gunzip'], ['deflate', 'inflate'], ['deflateRaw', 'inflateRaw'], ['gzip', 'unzip'], ['deflate', 'unzip']]) {
  const [there, back] = [zlib[`${pack}Sync`], zlib[`${unpack}Sync`]];
  console.log(there('hello').toString('hex'), String(back(there(text))) === text, back(there('')).length,
    String(back(there(text, { level: 0, chunkSize: 1000 }), { chunkSize: 777 })) === text);
}
console.log([1, 9].map((level) => zlib.gzipSync('', { level })[8]));
attempt(() => zlib.gunzipSync(Buffer.concat([packed, packed])));
attempt(() => zlib.gunzipSync(Buffer.concat([packed, Buffer.alloc(3)])));
attempt(() => zlib.gunzipSync(Buffer.concat([packed, Buffer.from('junk')])));
attempt(() => zlib.inflateSync(Buffer.concat([zlib.deflateSync('a'), Buffer.from('junk')])));
attempt(() => zlib.gunzipSync(Buffer.concat([Buffer.from('1f8b08080000000000036100', 'hex'), packed.subarray(10)])));
for (const at of [0, 2, 3, -5, -1]) attempt(() => zlib.gunzipSync(changed(at)));
for (const end of [0, 1, 5, 12, -1]) attempt(() => zlib.gunzipSync(packed.subarray(0, end)));
attempt(() => zlib.gunzipSync(packed.subarray(0, -8), { finishFlush: zlib.constants.Z_SYNC_FLUSH }));
attempt(() => zlib.inflateSync('not compressed'));
attempt(() => zlib.inflateRawSync('not compressed'));
attempt(() => zlib.gunzipSync(packed, { maxOutputLength: 4 }));
attempt(() => zlib.gzipSync(5));
attempt(() => zlib.gzipSync('', { level: 10 }));
attempt(() => zlib.gzipSync('', { chunkSize: 1 }));
attempt(() => zlib.gzip(''));
attempt(() => zlib.gzip(5, () => {}));
console.log(zlib.createGzip() instanceof zlib.Gzip, new zlib.Unzip() instanceof require('stream').Transform, typeof zlib.brotliCompress);
