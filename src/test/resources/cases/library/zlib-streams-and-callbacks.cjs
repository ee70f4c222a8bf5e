// runtimes: node node26
const zlib = require('zlib');
const { Readable, Writable } = require('stream');
const { pipeline } = require('stream/promises');
const { promisify } = require('util');
const watch = (stream) => new Promise((closed) => {
  for (const name of ['finish', 'end', 'error', 'close']) stream.on(name, (e) => console.log(' ', name, e?.code ?? ''));
  stream.on('data', (chunk) => console.log('  data', chunk.length)).on('close', closed);
});
const ticks = (name, n = 3) => n && process.nextTick(() => { console.log(' ', name, n); ticks(name, n - 1); });

(async () => {
  console.log('write, flush, end');
  const gzip = zlib.createGzip();
  gzip.write('hello', () => console.log('  written'));
  gzip.flush(() => { console.log('  flushed'); ticks('tick'); gzip.end('world'); });
  await watch(gzip);
  console.log(gzip.bytesWritten, 'a chunk a trip');
  const large = zlib.gzipSync(Buffer.alloc(40000));
  await watch(zlib.createGunzip().end(large));
  console.log('a fault');
  await watch(zlib.createGunzip().end('not compressed'));
  console.log('cut short');
  await watch(zlib.createGunzip().end(zlib.gzipSync('hello').subarray(0, -3)));
  console.log('destroyed on a trip');
  const doomed = zlib.createDeflate().end('a');
  doomed.close();
  await watch(doomed);

  console.log(String(await promisify(zlib.unzip)(await promisify(zlib.deflate)('promised', { level: 1 }))));
  await promisify(zlib.gunzip)('junk').catch((e) => console.log(e.message));
  await promisify(zlib.gunzip)(large, { maxOutputLength: 100 }).catch((e) => console.log(e.code));
  let length = 0;
  const slow = new Writable({ highWaterMark: 1, write(chunk, _, done) { length += chunk.length; setTimeout(done, 1); } });
  const bytes = [...zlib.gzipSync(Buffer.alloc(300000))].map((byte) => Buffer.from([byte]));
  await pipeline(Readable.from([...bytes.slice(0, 12), Buffer.concat(bytes.slice(12, -5)), ...bytes.slice(-5)]), zlib.createUnzip(), slow);
  console.log(length);
})();
